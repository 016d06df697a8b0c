// 1938, read line by line
const lines = [];
const reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => lines.push(line));
reader.on("close", () => {
  const n = Number(lines.shift());
  const middle = (mark) => {
    const found = [...lines.join("")].flatMap((cell, i) => (cell === mark ? [i] : []));
    return [Math.floor(found[1] / n), found[1] % n, found[1] - found[0] === 1 ? 0 : 1];
  };
  const free = (y, x) => y >= 0 && y < n && x >= 0 && x < n && lines[y][x] !== "1";
  const fits = (y, x, v) => free(y, x) && free(y - v, x - 1 + v) && free(y + v, x + 1 - v);
  const goal = middle("E");
  const queue = [[...middle("B"), 0]];
  const visited = new Set([middle("B").join()]);
  const visit = (y, x, v, count) => {
    if (!visited.has([y, x, v].join())) queue.push([y, x, v, count]);
    visited.add([y, x, v].join());
  };
  for (const [y, x, v, count] of queue) {
    if (y === goal[0] && x === goal[1] && v === goal[2]) return console.log(count);
    for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      if (fits(ny, nx, v)) visit(ny, nx, v, count + 1);
    }
    if (fits(y - 1, x, 0) && fits(y, x, 0) && fits(y + 1, x, 0)) visit(y, x, 1 - v, count + 1);
  }
  console.log(0);
});
