//! From the paths that were named to each student's programs.

mod layouts;
mod programs;
mod uploads;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use trundle_core::language::{Message, message};
use trundle_judge::source::{Source, Toolchain};

pub(super) use self::layouts::Student;
use self::uploads::{LARGEST_DOWNLOAD, Upload, is_archive, is_litter, name_of, on_disk, opened};
use crate::cli::console::{self, Failure};
use crate::cli::files;

/// How the names end of what a project has beside its sources.
const PROJECT_FILES: [&str; 13] = [
    ".class",
    ".iml",
    ".jar",
    ".lst",
    ".properties",
    ".gradle",
    ".gradle.kts",
    "gradlew",
    "gradlew.bat",
    "pom.xml",
    "CMakeLists.txt",
    "README.md",
    "input.txt",
];
const BUILD_FOLDERS: [&str; 3] = ["build", "cmake-build-debug", "cmake-build-release"];

/// One student's work.
#[derive(Clone)]
pub(super) struct Submission {
    pub student: Student,
    /// Its file or folder, or the first of several.
    pub path: PathBuf,
    /// Or why they cannot be listed.
    uploads: Result<Vec<Upload>, Message>,
}

/// One of the programs in a submission.
pub(super) struct Program {
    /// What a report calls its file.
    pub path: PathBuf,
    /// The same, within the student's own work.
    pub name: String,
    pub source: Source,
}

/// What the named paths come to. A command in their place has no submission.
pub(super) struct Listing {
    pub submissions: Vec<Submission>,
    pub is_class: bool,
}

impl Submission {
    fn new(path: PathBuf, uploads: Result<Vec<Upload>, Message>) -> Self {
        let is_file = uploads
            .as_deref()
            .is_ok_and(|all| matches!(all, [only] if only.path == path && !only.is_folder()));
        let name = match (is_file, uploads.as_deref()) {
            (true, Ok([only])) => {
                only.source_name().file_stem().unwrap_or_default().to_string_lossy().into_owned()
            }
            _ => name_of(&std::path::absolute(&path).unwrap_or_default()),
        };
        Self { student: Student::named(&name), path, uploads }
    }

    pub(super) fn on_disk(path: &Path) -> Self {
        Self::new(path.to_owned(), on_disk(path))
    }

    fn uploads(&self) -> &[Upload] {
        self.uploads.as_deref().unwrap_or_default()
    }

    /// At least one, or else why there is none.
    pub(super) fn programs(&self) -> Result<Vec<Program>, Message> {
        let files = opened(self.uploads.as_ref().map_err(Message::clone)?)?;
        let found = programs::among(&files)?;
        let is_alone = found.len() == 1;
        let program = |(file, source): (&Upload, Source)| {
            let within = file.path.strip_prefix(&self.path).ok();
            let name = within
                .filter(|path| path.file_name().is_some())
                .map_or(file.name.clone(), |it| it.display().to_string());
            Program {
                path: if is_alone && within.is_some() { &self.path } else { &file.path }.clone(),
                name,
                source,
            }
        };
        Ok(found.into_iter().map(program).collect())
    }

    /// As [`programs`](Self::programs), for the user's own work, which a command could run in any language.
    pub(super) fn own_programs(&self) -> Result<Vec<Program>, Message> {
        self.programs().map_err(|why| match self.uploads() {
            [only] if only.toolchain().is_none() && !is_archive(&only.name) => {
                message!(
                    "{why}; put any other command after `--`",
                    "{why}. 그 밖의 명령은 `--` 뒤에 쓰세요",
                    why
                )
            }
            _ => why,
        })
    }

    /// What lies directly in its folder.
    fn parts(&self) -> Vec<Self> {
        let top =
            |upload: &Upload| Some(self.path.join(upload.path.strip_prefix(&self.path).ok()?.iter().next()?));
        let groups = self.uploads().chunk_by(|one, other| top(one) == top(other));
        groups.filter_map(|group| Some(Self::new(top(&group[0])?, Ok(group.to_vec())))).collect()
    }
}

/// What a class's folder holds. A hidden source counts, unless it is the `._` twin that macOS makes.
fn contents(folder: &Path, outputs: &[&Path]) -> Result<Vec<Submission>, Failure> {
    let mut paths = files::entries(folder).map_err(|error| Failure::reading(folder, &error))?;
    let outputs = Vec::from_iter(outputs.iter().filter_map(|path| path.canonicalize().ok()));
    paths.retain(|path| {
        let is_source = Toolchain::of(path).is_some() && !name_of(path).starts_with("._");
        (is_source || !is_litter(&name_of(path)))
            && !path.canonicalize().is_ok_and(|real| outputs.contains(&real))
    });
    paths.sort();
    Ok(paths.iter().map(|path| Submission::on_disk(path)).collect())
}

fn unzipped(archive: &Path) -> Result<Vec<Submission>, Message> {
    let entries = on_disk(archive)?[0].entries(&mut (LARGEST_DOWNLOAD << 20), LARGEST_DOWNLOAD)?;
    Ok(Submission::new(archive.to_owned(), Ok(entries)).parts())
}

/// Whether `whole` is one program of several files, and none of its `entries` could be another student's.
fn is_one_project(whole: &Submission, entries: &[Submission]) -> bool {
    let Ok([(_, project)]) =
        programs::among(whole.uploads()).map_err(drop).and_then(|all| <[_; 1]>::try_from(all).map_err(drop))
    else {
        return false;
    };
    let sources = || [&project].into_iter().chain(&project.companions);
    let is_project_file = |upload: &Upload| PROJECT_FILES.iter().any(|ending| upload.name.ends_with(ending));
    let belongs = |entry: &Submission| {
        let holds = |source: &Source| source.path.starts_with(&entry.path);
        let is_package =
            |source: &Source| holds(source) && source.top_package() == Some(&name_of(&entry.path));
        let mut files = entry.uploads().iter().filter(|upload| !upload.is_folder()).peekable();
        sources().any(|source| source.path == entry.path || is_package(source))
            || name_of(&entry.path) == "module-info.java"
            || BUILD_FOLDERS.contains(&&*name_of(&entry.path))
            || sources().all(holds)
            || (files.peek().is_some() && files.all(is_project_file))
    };
    !project.companions.is_empty() && project.uses_every_companion() && entries.iter().all(belongs)
}

fn owners(entries: &[Submission]) -> Option<Vec<Option<(Student, String)>>> {
    let names = Vec::from_iter(entries.iter().map(|entry| name_of(&entry.path)));
    layouts::recognise(&Vec::from_iter(names.iter().map(String::as_str)))
}

/// The `entries` of a download joined by student, if their names are in the layout of some system.
fn by_layout(entries: &[Submission]) -> Option<Vec<Submission>> {
    let owners = owners(entries)?;
    let (mut submissions, mut places) = (Vec::<Submission>::new(), HashMap::new());
    for (mut entry, owner) in entries.iter().cloned().zip(owners) {
        let Some((student, name)) = owner else {
            if entry.uploads().iter().any(|upload| upload.toolchain().is_some() || is_archive(&upload.name)) {
                submissions.push(entry);
            } else {
                let path = entry.path.display();
                console::note(message!(
                    "passing over {path}, which is no student's",
                    "{path}: 학생의 제출물이 아니어서 건너뜁니다"
                ));
            }
            continue;
        };
        let own =
            entry.uploads.iter_mut().flatten().filter(|upload| upload.path == entry.path && !name.is_empty());
        own.for_each(|upload| upload.name.clone_from(&name));
        let place = *places.entry((student.name.clone(), student.id.clone())).or_insert(submissions.len());
        match submissions.get_mut(place) {
            Some(first) => {
                first.uploads =
                    first.uploads.clone().and_then(|uploads| Ok([uploads, entry.uploads?].concat()));
            }
            None => submissions.push(Submission { student, ..entry }),
        }
    }
    Some(submissions)
}

/// Where two would have the same name, each is called by its path from `base`.
fn told_apart(mut submissions: Vec<Submission>, base: &Path) -> Vec<Submission> {
    let mut counts = HashMap::<_, usize>::new();
    submissions.iter().for_each(|submission| *counts.entry(submission.student.clone()).or_default() += 1);
    for Submission { student, path, .. } in submissions.iter_mut().filter(|it| counts[&it.student] > 1) {
        *student = Student::named(&path.strip_prefix(base).unwrap_or(path).display().to_string());
    }
    submissions
}

/// Each of several `paths`, or else what the one folder or archive holds besides the command's `outputs`.
pub(super) fn list(paths: &[PathBuf], outputs: &[&Path]) -> Result<Listing, Failure> {
    let download = match paths {
        [only] if only.is_dir() || is_archive(&name_of(only)) => only,
        _ => {
            let submissions =
                told_apart(paths.iter().map(|path| Submission::on_disk(path)).collect(), Path::new(""));
            return Ok(Listing { submissions, is_class: paths.len() > 1 });
        }
    };
    let is_folder = download.is_dir();
    let mut entries =
        if is_folder { contents(download, outputs)? } else { unzipped(download).map_err(Failure::new)? };
    // A download often has everything in one folder, which is named for the assignment.
    while let [only] = &entries[..]
        && let inner = only.parts()
        && !inner.is_empty()
        && owners(&entries).into_iter().flatten().flatten().all(|(student, _)| student.id.is_none())
        && (!is_folder && inner.len() > 1 || owners(&inner).is_some())
    {
        entries = inner;
    }
    let whole = Submission::new(
        download.clone(),
        Ok(entries.iter().flat_map(Submission::uploads).cloned().collect()),
    );
    let submissions = match by_layout(&entries) {
        Some(submissions) => submissions,
        None if is_one_project(&whole, &entries) => {
            return Ok(Listing { submissions: vec![whole], is_class: false });
        }
        None => entries,
    };
    let name = download.display();
    if submissions.is_empty() {
        return Err(Failure::new(message!("{name} holds no submissions", "{name}에 제출물이 없습니다")));
    }
    Ok(Listing { submissions: told_apart(submissions, download), is_class: true })
}
