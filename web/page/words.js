// What the page says of any puzzle, in English and Korean. `{n}` and `{best}` stand for numbers.

export const WORDS = {
  problem: ["Problem", "문제"],
  play: ["Play", "플레이"],
  solution: ["Solution", "풀이"],
  edit: ["Edit", "편집"],
  optimum: ["Optimum", "최소 횟수"],
  made: ["Your moves", "내 횟수"],
  onward: ["From here", "남은 최소"],
  none: ["none", "없음"],
  over: ["over {n}", "{n} 초과"],
  undo: ["Undo", "되돌리기"],
  restart: ["Restart", "처음부터"],
  hint: ["Hint", "힌트"],
  keys: ["Swipe, or press the key on a button. U undoes, R restarts, H hints.", "스와이프하거나 버튼에 적힌 키를 누르세요. U 되돌리기, R 처음부터, H 힌트."],
  perfect: ["Solved in {n}, the fewest possible!", "{n}번 만에 성공! 최소 횟수입니다."],
  compared: ["Solved in {n}. The fewest possible is {best}.", "{n}번 만에 성공. 최소 횟수는 {best}번입니다."],
  won: ["Solved in {n}.", "{n}번 만에 성공."],
  "take-back": ["Undo or restart.", "되돌리거나 다시 시작하세요."],
  "dead-end": ["Dead end: this can no longer be won.", "막다른 길입니다. 이제는 성공할 수 없습니다."],
  impossible: ["This board has no solution.", "이 보드는 풀 수 없습니다."],
  "gave-up": ["The search ran out of memory, so the answer is unknown.", "메모리가 부족해 탐색을 멈췄습니다. 답은 알 수 없습니다."],
  thinking: ["Searching…", "탐색 중…"],
  back: ["Back", "이전"],
  forward: ["Next", "다음"],
  run: ["Run", "재생"],
  pause: ["Pause", "정지"],
  scrub: ["Position in the solution", "풀이 위치"],
  "turn-tip": ["Press the centre of something long to turn it.", "긴 것은 가운데를 누르면 돌아갑니다."],
  adds: ["Add another instead of moving", "옮기지 않고 하나 더 놓기"],
  rows: ["Rows", "행"],
  cols: ["Columns", "열"],
  paste: ["Board as text: paste or type any", "보드 텍스트: 붙여 넣거나 직접 입력"],
  deal: ["Deal a board", "새 보드"],
  level: ["Difficulty", "난이도"],
  easy: ["Easy", "쉬움"],
  medium: ["Medium", "보통"],
  hard: ["Hard", "어려움"],
  expert: ["Expert", "최고"],
  "copy-board": ["Copy board", "보드 복사"],
  "copy-link": ["Copy link", "링크 복사"],
  copied: ["Copied", "복사됨"],
  "copy-by-hand": ["The browser did not allow copying. Copy this by hand:", "브라우저가 복사를 막았습니다. 직접 복사하세요:"],
  theme: ["Light or dark", "밝게/어둡게"],
  "other-language": ["한국어", "English"],
};

/** @typedef {keyof typeof WORDS} Word */
/** @typedef {string[]} Words English, then Korean */

/** @param {Words} words */
export const pick = (words) => words[document.documentElement.lang === "ko" ? 1 : 0] ?? "";
/** @param {Words} words */
export const capitalised = (words) => pick(words).replace(/^./, (first) => first.toUpperCase());

/**
 * @param {Word} word
 * @param {{ n?: number, best?: number }} numbers
 */
export function say(word, { n, best } = {}) {
  return pick(WORDS[word]).replace("{n}", String(n)).replace("{best}", String(best));
}
