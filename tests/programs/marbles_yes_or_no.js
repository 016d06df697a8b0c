// 13459, on one long string
const [size, ...rows] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const width = Number(size.split(" ")[1]);
const cells = rows.join("");

const roll = (at, step) => {
  while (cells[at] !== "O" && cells[at + step] !== "#") at += step;
  return at;
};

const solve = () => {
  const queue = [[cells.indexOf("R"), cells.indexOf("B"), 0]];
  const seen = new Set();
  while (queue.length) {
    const [red, blue, count] = queue.shift();
    if (count === 10) return 0;
    for (const step of [1, width, -1, -width]) {
      let [r, b] = [roll(red, step), roll(blue, step)];
      if (cells[b] === "O") continue;
      if (cells[r] === "O") return 1;
      if (r === b) {
        if (Math.abs(r - red) > Math.abs(b - blue)) r -= step;
        else b -= step;
      }
      if (seen.has(`${r},${b}`)) continue;
      seen.add(`${r},${b}`);
      queue.push([r, b, count + 1]);
    }
  }
  return 0;
};

console.log(solve());
