//! Reading one input of a problem. It forgives only what cannot change the meaning: line ends, a byte-order mark,
//! blank lines and spacing.

use super::spelling::Spellings;
use super::{Cells, Field, Input, Meaning, Task};
use crate::grid::{BoardError, Grid, Size};
use crate::language::{Message, message};
use crate::rules::{Axis, Instance, Setup, Shape};
use crate::task::ParseError;

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// An error that marks `part`, which is a slice of the line.
    #[cold]
    fn fault(self, part: &str, message: Message, help: Message) -> ParseError {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        ParseError::worded(message, help).at(self.number, self.text.into(), start..start + part.len())
    }
}

/// What the lines before a case's rows say.
struct Header<'a> {
    first_line: Line<'a>,
    shape: Shape,
    numbers: Vec<usize>,
}

struct Reading<'a> {
    task: &'a Task,
    /// What is left of the text, and the number of its first line.
    rest: &'a str,
    next_number: usize,
    last: Option<Line<'a>>,
    spellings: Spellings,
    /// The memory that further cases may take.
    room: usize,
}

/// A case, and the line on which it begins.
pub(crate) struct Placed {
    pub line: usize,
    pub case: Instance,
}

impl Placed {
    /// Roughly what it keeps in memory.
    pub(crate) fn bytes(&self) -> usize {
        case_bytes(self.case.grid().size())
    }
}

/// The setup and the rules each keep a grid.
fn case_bytes(size: Size) -> usize {
    const BOOKKEEPING: usize = 512;
    2 * size.area() + BOOKKEEPING
}

impl Task {
    /// Reads a whole input, which may be outside the constraints.
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Input, ParseError> {
        Ok(self.read_within(bytes, usize::MAX)?.into_iter().map(|placed| placed.case).collect())
    }

    /// The same, case by case, unless they would take more than `room` bytes.
    pub(crate) fn read_within(&self, bytes: &[u8], room: usize) -> Result<Vec<Placed>, ParseError> {
        let (text, spellings) = (encoding_rs::UTF_8.decode(bytes).0, Spellings::of(self));
        let mut reading = Reading { task: self, rest: &text, next_number: 1, last: None, spellings, room };
        let count = match &self.format.cases {
            Some(field) => reading.numbers(std::slice::from_ref(field))?[0],
            None => 1,
        };
        let input = (0..count).map(|_| reading.case()).collect::<Result<_, _>>()?;
        match reading.next_line() {
            None => Ok(input),
            Some(line) => Err(line.fault(
                line.text,
                message!("the input goes on after its end", "입력이 끝난 뒤에 내용이 더 있습니다"),
                message!(
                    "remove this, or mend the numbers above; a file holds one input",
                    "이 부분을 지우거나 위의 수를 고치세요. 파일 하나에는 입력이 하나만 들어갑니다"
                ),
            )),
        }
    }
}

impl<'a> Reading<'a> {
    fn next_line(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let length = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
            let (text, after) = self.rest.split_at(length);
            let line = Line { number: self.next_number, text };
            self.rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
            self.next_number += 1;
            if !text.trim_start().is_empty() {
                return Some(*self.last.insert(line));
            }
        }
        None
    }

    fn line(&mut self, wanted: impl FnOnce() -> Message) -> Result<Line<'a>, ParseError> {
        self.next_line().ok_or_else(|| {
            let message = message!(
                "the input ends before {wanted}",
                "{wanted} 앞에서 입력이 끝납니다",
                wanted = wanted()
            );
            match self.last {
                Some(last) => last.fault(&last.text[last.text.len()..], message, self.see_statement()),
                None => ParseError::worded(
                    message!("the input is empty", "입력이 비어 있습니다"),
                    self.see_statement(),
                ),
            }
        })
    }

    fn see_statement(&self) -> Message {
        let task = self.task;
        message!(
            "`trundle problems {task}` has the format",
            "입력 형식은 `trundle problems {task}`에 있습니다"
        )
    }

    fn numbers(&mut self, fields: &[Field]) -> Result<Vec<usize>, ParseError> {
        let letters = || fields.iter().map(|field| field.letter).collect::<Vec<_>>().join(" ");
        let wanted = || {
            let letters = letters();
            message!("the line `{letters}`", "`{letters}` 줄")
        };
        let line = self.line(wanted)?;
        let numbers: Option<Vec<usize>> =
            line.text.split_whitespace().map(|word| word.parse().ok()).collect();
        numbers.filter(|numbers| numbers.len() == fields.len()).ok_or_else(|| {
            let message =
                message!("this should be {wanted}", "여기에는 {wanted}이 와야 합니다", wanted = wanted());
            line.fault(line.text, message, self.see_statement())
        })
    }

    fn header(&mut self) -> Result<Header<'a>, ParseError> {
        let (mut shape, mut numbers, mut lines) = (Shape::from(Size::new(1, 1)), Vec::new(), Vec::new());
        for fields in self.task.format.header {
            let values = self.numbers(fields)?;
            let line = self.last.expect("the numbers were on a line");
            for ((field, value), word) in fields.iter().zip(values).zip(line.text.split_whitespace()) {
                match (field.meaning, field.meaning.axis()) {
                    (Meaning::Coordinate(_), _) if value >= shape.rows => {
                        return Err(off_board(line, word, shape));
                    }
                    (Meaning::Side, _) => shape = shape.with(Axis::Rows, value).with(Axis::Cols, value),
                    (_, Some(axis)) => shape = shape.with(axis, value),
                    (_, None) => numbers.push(value),
                }
            }
            if !Size::new(shape.layers.saturating_mul(shape.rows), shape.cols).is_supported() {
                let message = message!("no board can have this size", "이런 크기의 보드는 만들 수 없습니다");
                return Err(line.fault(line.text, message, self.see_statement()));
            }
            lines.push(line);
        }
        Ok(Header { first_line: lines[0], shape, numbers })
    }

    fn case(&mut self) -> Result<Placed, ParseError> {
        let Header { first_line, shape, numbers } = self.header()?;
        let size = shape.stacked();
        self.room = self.room.checked_sub(case_bytes(size)).ok_or_else(ParseError::over_budget)?;
        let (mut rows, mut symbols) = (Vec::new(), Vec::with_capacity(size.area().min(self.rest.len())));
        match self.task.format.cells {
            Cells::Unwritten => symbols.resize(size.area(), self.task.ruleset.floor()),
            Cells::Joined | Cells::Spaced => {
                for number in 1..=size.rows {
                    let all = size.rows;
                    rows.push(self.line(|| message!("row {number} of {all}", "{all}행 중 {number}번째 행"))?);
                    self.row(rows[number - 1], shape, &mut symbols)?;
                }
            }
        }
        let setup = Setup { grid: Grid::new(size, symbols), layers: shape.layers, numbers };
        let case =
            self.task.ruleset.instance(setup).map_err(|error| self.locate(&error, first_line, &rows))?;
        Ok(Placed { line: first_line.number, case })
    }

    fn row(&self, line: Line, shape: Shape, symbols: &mut Vec<u8>) -> Result<(), ParseError> {
        let before = symbols.len();
        self.spellings.read_row(line.text, symbols).map_err(|cell| self.stray(line, cell))?;
        match symbols.len() - before {
            found if found == shape.cols => Ok(()),
            found => Err(self.wrong_width(line, found, shape)),
        }
    }

    /// Marks the cell at fault, or else the header.
    #[cold]
    fn locate(&self, error: &BoardError, header: Line, rows: &[Line]) -> ParseError {
        let in_row = error.cell().and_then(|cell| Some((*rows.get(cell.row)?, cell.col)));
        let marked = in_row.and_then(|(line, col)| Some((line, *self.spellings.cells(line.text).get(col)?)));
        let (line, part) = marked.unwrap_or((header, header.text));
        let (message, help) = error.words();
        line.fault(part, message, help)
    }

    #[cold]
    fn stray(&self, line: Line, cell: &str) -> ParseError {
        let (task, shown) = (self.task, cell.chars().take(20).collect::<String>());
        line.fault(
            cell,
            message!("`{shown}` is not a cell of problem {task}", "{task}번 문제에 없는 칸입니다: `{shown}`"),
            task.legend(),
        )
    }

    #[cold]
    fn wrong_width(&self, line: Line, found: usize, Shape { rows, cols, .. }: Shape) -> ParseError {
        let first_axis = self.task.format.fields().find_map(|field| field.meaning.axis());
        let help = match first_axis {
            Some(Axis::Cols) if found == rows => message!(
                "the width and the height look swapped: this problem gives the width first",
                "가로와 세로가 뒤바뀐 것 같습니다. 이 문제는 가로(열의 수)를 먼저 줍니다"
            ),
            _ if found == rows => message!(
                "the width and the height look swapped: this problem gives the height first",
                "가로와 세로가 뒤바뀐 것 같습니다. 이 문제는 세로(행의 수)를 먼저 줍니다"
            ),
            _ => message!("mend the row or the size", "행이나 크기를 고치세요"),
        };
        let message = message!(
            "the row has {found} cells, but the size says {cols}",
            "행이 {cols}칸이어야 하는데 {found}칸입니다"
        );
        line.fault(line.text, message, help)
    }
}

#[cold]
fn off_board(line: Line, word: &str, shape: Shape) -> ParseError {
    let last = shape.rows - 1;
    line.fault(
        word,
        message!("{word} is off the board", "보드 밖의 좌표입니다: {word}"),
        message!("rows and columns are numbered from 0 to {last}", "행과 열의 번호는 0부터 {last}까지입니다"),
    )
}
