"""Runs other judges' real tools on exported suites. TRUNDLE names the binary."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

TRUNDLE = os.environ["TRUNDLE"]
PROBLEMS = ["13459", "13460", "15644", "15653", "1938", "16197"]


def run(*command, **options):
    return subprocess.run(command, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)


class Clients(unittest.TestCase):
    def export(self, problem, layout):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / f"p{problem}"
        self.assertEqual(run(TRUNDLE, "export", problem, folder, "--format", layout).returncode, 0)
        return folder

    def oj(self, problem, solved, *options):
        program = shlex.join([TRUNDLE, "solve", "--problem", solved])
        return run("oj", "test", "-c", program, *options, cwd=self.export(problem, "oj"), text=True)

    def test_oj_passes_the_solver(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                result = self.oj(problem, problem)
                self.assertEqual(result.returncode, 0, result.stdout[-2000:])

    def test_oj_can_use_the_checker(self):
        checker = ["--judge-command", shlex.join([TRUNDLE, "check", "15644"])]
        self.assertEqual(self.oj("15644", "15644", *checker).returncode, 0)
        self.assertEqual(self.oj("15644", "13460", *checker).returncode, 1)

    def test_verifyproblem_finds_no_error(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                result = run("verifyproblem", "--threads", "2", self.export(problem, "kattis"), text=True)
                self.assertIn("tested: 0 errors", result.stdout, result.stdout[-3000:])

    def test_the_standalone_validators_agree_with_trundle(self):
        for problem in ["13460", "1938", "16197"]:
            package = self.export(problem, "kattis")
            sample = (package / "data/sample/1-example.in").read_bytes()
            for place in range(len(sample)):
                symbol = b" #.RBOo01E\n"[place % 11 :][:1]
                changed = sample[:place] + symbol + sample[place + 1 :]
                is_valid = run(TRUNDLE, "validate", problem, input=changed).returncode == 0
                result = run("pypy3", package / "input_validators/validate/main.py", input=changed)
                self.assertEqual(result.returncode, 42 if is_valid else 43, changed)

    def test_the_standalone_checker_takes_any_shortest_path(self):
        package = self.export("15644", "kattis")
        (package / "in").write_text("4 6\n######\n#R.#B#\n#.O###\n######\n")
        (package / "ans").write_text("2\nRD\n")
        for output, code in [("2\nRD", 42), ("2\nDR", 42), ("2\nRU", 43), ("3\nURD", 43), ("-1", 43), ("2", 43)]:
            result = run("pypy3", "output_validators/check/main.py", "in", "ans", ".", cwd=package, input=output.encode())
            self.assertEqual(result.returncode, code, output)
