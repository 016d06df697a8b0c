//! What a problem is called, and where it comes from.

use std::fmt;
use std::ops::Deref;
use std::path::Path;
use std::sync::OnceLock;

use super::{Definition, Problem};
use crate::language::Text;

/// A site that sets problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Its problems are functions, and each test has a process of its own.
    Programmers,
    /// Its problems are methods, and one process meets many tests.
    LeetCode,
    /// Its problems are programs that read standard input.
    Baekjoon,
}

impl Site {
    /// In the order in which they are listed.
    pub const ALL: [Self; 3] = [Self::Programmers, Self::LeetCode, Self::Baekjoon];

    /// What people call it.
    pub fn name(self) -> Text {
        match self {
            Self::Programmers => Text::new("Programmers", "프로그래머스"),
            Self::LeetCode => Text::new("LeetCode", "리트코드"),
            Self::Baekjoon => Text::new("Baekjoon", "백준"),
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Programmers => "pg",
            Self::LeetCode => "lc",
            Self::Baekjoon => "",
        }
    }

    /// What comes just before a problem's number or name in the addresses of its page.
    fn addresses(self) -> &'static [&'static str] {
        match self {
            Self::Programmers => &["programmers.co.kr/learn/courses/30/lessons/"],
            Self::LeetCode => &["leetcode.com/problems/", "leetcode.cn/problems/"],
            Self::Baekjoon => &["acmicpc.net/problem/", "acmicpc.net/submit/", "boj.kr/"],
        }
    }
}

/// It displays as commands take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Id {
    /// A site's problem, by its number there.
    Listed(Site, u32),
    /// One from a problem file.
    File {
        /// The file's path, as the user gave it.
        path: String,
        /// The built-in problem that it is a variant of, if it is one.
        like: Option<&'static Problem>,
    },
}

impl Id {
    /// The site that sets it.
    pub fn site(&self) -> Option<Site> {
        if let Self::Listed(site, _) = self { Some(*site) } else { None }
    }

    /// Its number on its site, or 0.
    pub fn number(&self) -> u32 {
        if let Self::Listed(_, number) = self { *number } else { 0 }
    }

    /// A name that can begin a file's.
    pub fn stem(&self) -> String {
        match self {
            Self::Listed(..) => self.to_string(),
            Self::File { path, .. } => {
                Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into()
            }
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(site, number) => f.pad(&format!("{}{number}", site.prefix())),
            Self::File { path, .. } => f.pad(path),
        }
    }
}

/// A built-in problem, which it dereferences to. That is made when it is first wanted, since making them all takes a
/// tenth as long as starting the program.
pub(crate) struct Listing {
    site: Site,
    number: u32,
    define: fn(Id) -> Definition,
    problem: OnceLock<Problem>,
}

impl Listing {
    pub(crate) const fn new(site: Site, number: u32, define: fn(Id) -> Definition) -> Self {
        Self { site, number, define, problem: OnceLock::new() }
    }

    /// Whether `name` is its id, in either case, or the address of its page.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        let (site, name) = (self.site, name.trim().to_ascii_lowercase());
        let in_address =
            site.addresses().iter().find_map(|start| name.split_once(start)?.1.split(['/', '?', '#']).next());
        match in_address {
            // LeetCode's addresses have the title in place of the number.
            Some(last) if site == Site::LeetCode => {
                last == self.title.en.to_ascii_lowercase().replace(' ', "-")
            }
            _ => in_address
                .or(name.strip_prefix(site.prefix()))
                .is_some_and(|digits| digits.parse() == Ok(self.number)),
        }
    }
}

impl Deref for Listing {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        self.problem.get_or_init(|| Problem::new((self.define)(Id::Listed(self.site, self.number))))
    }
}

impl Problem {
    /// The built-in problem that it is a variant of, or else itself.
    pub fn original(&self) -> &Self {
        if let Id::File { like: Some(original), .. } = self.id { original } else { self }
    }
}
