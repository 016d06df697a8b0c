//! The part of a share link after `#`.
//!
//! Version 1 is `v1/ROWSxCOLS/ROW/ROW/...`, with `x` for `#` and `-` for `.`, which chat programs would
//! cut a link at. The size gives away a link that was cut short. Links of every version must stay readable.

use trundle::Board;

pub fn write(board: &Board) -> String {
    let rows = board.to_grid().to_string().trim_end().replace('#', "x").replace('.', "-").replace('\n', "/");
    format!("v1/{}/{rows}", board.size())
}

/// The board as text, for the usual reader.
pub fn read(link: &str) -> Result<String, String> {
    let Some(board) = link.strip_prefix("v1/") else {
        return Err("error: the link holds no board that this page can read\n  = help: it may be damaged, or from a newer page".to_owned());
    };
    let (size, rows) = board.split_once('/').unwrap_or((board, ""));
    Ok(format!("{size}\n{}", rows.replace('x', "#").replace('-', ".").replace('/', "\n")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_stays_readable() {
        for (link, text) in [
            ("v1/2x4/R--B/-xOx", "R..B\n.#O#"),
            ("v1/3x3/BBB/101/EEE", "BBB\n101\nEEE"),
            ("v1/1x3/oxo", "o#o"),
        ] {
            let board: Board = text.parse().unwrap();
            assert_eq!(read(link).unwrap().parse::<Board>().unwrap(), board);
            assert_eq!(write(&board), link);
        }
    }

    #[test]
    fn a_cut_or_unknown_link_is_refused() {
        assert!(read("v1/2x4/R-OB").unwrap().parse::<Board>().is_err());
        assert!(read("v2/1x3/R-O").is_err());
    }
}
