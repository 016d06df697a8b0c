//! The programs among one student's files.

use std::path::Path;

use serde::Deserialize;
use trundle_core::language::{Message, decode, message};
use trundle_judge::source::{Source, Toolchain, programs};

use super::uploads::Upload;

/// In megabytes. A notebook holds its pictures too.
const LONGEST_SOURCE: u64 = 4;
const LONGEST_NOTEBOOK: u64 = 32;
const MOST_SOURCES: usize = 100;
const MOST_PROGRAMS: usize = 8;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// Its code cells, one after another. Lines for the shell or for Jupyter itself become comments.
fn notebook_code(bytes: &[u8]) -> serde_json::Result<String> {
    let Notebook { cells } = serde_json::from_str(&decode(bytes))?;
    let mut code = String::new();
    for cell in cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        for line in text.lines() {
            code.extend([if line.starts_with(['%', '!']) { "# " } else { "" }, line, "\n"]);
        }
    }
    Ok(code)
}

impl Upload {
    /// Its name without the `.txt` that Notepad adds.
    pub(super) fn source_name(&self) -> &Path {
        let name = Path::new(&self.name);
        let is_text = name.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
        name.file_stem().filter(|_| is_text).map_or(name, Path::new)
    }

    fn has_ending(&self, endings: &[&str]) -> bool {
        self.source_name()
            .extension()
            .is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
    }

    pub(super) fn toolchain(&self) -> Option<Toolchain> {
        match self.is_folder() {
            true => None,
            false if self.has_ending(&["ipynb"]) => Some(Toolchain::Python),
            false if self.has_ending(&["h", "hpp"]) => Some(Toolchain::Cpp),
            false => Toolchain::of(self.source_name()),
        }
    }

    fn source(&self, toolchain: Toolchain) -> Result<Source, Message> {
        let name = &self.name;
        let text = match self.has_ending(&["ipynb"]) {
            true => notebook_code(&self.bytes(LONGEST_NOTEBOOK)?).map_err(|error| {
                message!("{name} is not a notebook: {error}", "{name} 파일은 노트북 형식이 아닙니다: {error}")
            })?,
            false => decode(&self.bytes(LONGEST_SOURCE)?).into_owned(),
        };
        Ok(Source::new(self.path.with_file_name(self.source_name()), toolchain, text))
    }
}

/// Each program among `files`, with the file that it is in. A file that cannot be read matters only if no other can.
pub(super) fn among(files: &[Upload]) -> Result<Vec<(&Upload, Source)>, Message> {
    let sources = Vec::from_iter(files.iter().filter_map(|file| Some((file, file.toolchain()?))));
    let too_many = |count: usize, most: usize| {
        let fits = (count <= most).then_some(());
        fits.ok_or_else(|| {
            message!(
                "it has {count} sources, and at most {most} are judged",
                "소스가 {count}개인데 {most}개까지만 채점합니다"
            )
        })
    };
    too_many(sources.len(), MOST_SOURCES)?;
    let (mut holders, mut read, mut failure) = (Vec::new(), Vec::new(), None);
    for (file, toolchain) in sources {
        match file.source(toolchain) {
            Ok(source) => {
                holders.push(file);
                read.push(source);
            }
            Err(why) => _ = failure.get_or_insert(why),
        }
    }
    let mut found =
        Vec::from_iter(programs(&read).into_iter().map(|(place, source)| (holders[place], source)));
    found.retain(|(file, _)| !file.has_ending(&["h", "hpp"]));
    too_many(found.len(), MOST_PROGRAMS)?;
    let no_source = || match files {
        [Upload { name, .. }] => message!(
            "cannot tell the language of {name}; sources end in .c, .cpp, .py, .java, .js or .rs",
            "{name}의 언어를 알 수 없습니다. 소스는 .c, .cpp, .py, .java, .js, .rs로 끝나야 합니다"
        ),
        _ => message!(
            "there is no source of C, C++, Python, Java, JavaScript or Rust",
            "C, C++, Python, Java, JavaScript, Rust 소스가 없습니다"
        ),
    };
    if found.is_empty() { Err(failure.unwrap_or_else(no_source)) } else { Ok(found) }
}
