//! Moodle's offline grading worksheet. Its headings are in the teacher's language, so where they
//! are not the English ones, columns are known by what they hold.

use std::collections::HashSet;
use std::path::Path;

use super::gradebook::{
    Gradebook, Listed, by_name, check_unique, guarded, no_column, number, plain_id, words,
};
use crate::base::error::Error;
use crate::base::text::quoted;
use crate::classroom::headings::heading_key;
use crate::classroom::roster::Member;
use crate::classroom::sheet::{Row, Sheet};
use crate::intake::{Student, System};

/// The columns that every worksheet has, by their English headings.
const NEEDED: [&str; 3] = ["Identifier", "Grade", "Last modified (grade)"];

/// The id in `Participant 12`.
fn identifier(cell: &str) -> Option<String> {
    let (word, id) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let is_one = word.contains(char::is_alphabetic) && id.trim().parse::<u64>().is_ok();
    is_one.then(|| plain_id(id))
}

/// A header has words, and no participant.
pub fn is_header(cells: &[String]) -> bool {
    let words = cells.iter().filter(|it| it.contains(char::is_alphabetic));
    words.count() >= NEEDED.len() && !cells.iter().any(|cell| identifier(cell).is_some())
}

fn moodle_student(member: &Member) -> Option<&Student> {
    (member.submission.student.as_ref()).filter(|student| student.system == System::Moodle)
}

struct Worksheet<'a> {
    sheet: &'a Sheet,
    rows: Vec<&'a Row>,
    ids: Vec<String>,
    /// The columns. Blind marking leaves no names.
    identifier: usize,
    name: Option<usize>,
    /// The words of each cell.
    words: Vec<Vec<Vec<String>>>,
}

/// None if the sheet is no worksheet.
pub fn from_worksheet(
    sheet: &Sheet,
    path: &Path,
    wanted: Option<&str>,
    members: &[&Member],
) -> Result<Option<Gradebook>, Error> {
    let is_filled = |row: &&Row| row.cells.iter().any(|cell| !cell.trim().is_empty());
    let rows = sheet.rows.iter().filter(is_filled);
    let rows: Vec<&Row> = rows.filter(|row| row.cells != sheet.header).collect();
    let Some(column) = identifier_column(sheet, &rows, members) else {
        return Ok(None);
    };
    let id = |row: &&Row| {
        let cell = row.get(Some(column));
        identifier(cell).ok_or_else(|| {
            let (path, line, cell) = (path.display(), row.line, quoted(cell));
            Error::new(format!(
                "{path}:{line}: {cell} is no identifier, such as `Participant 12`"
            ))
        })
    };
    let ids: Vec<String> = rows.iter().map(id).collect::<Result<_, _>>()?;
    check_unique(path, &rows, &ids)?;
    if sheet.column("Scale").is_some() {
        return Err(Error::new(format!(
            "{}: it has a Scale column, and Moodle would discard numbers; only grades in points can be filled in",
            path.display()
        )));
    }
    let grade = grade_column(sheet, &rows, path, wanted)?;
    let is_names = |&at: &usize| at < grade && sheet.header.len() > NEEDED.len();
    let worksheet = Worksheet {
        sheet,
        ids,
        identifier: column,
        name: (sheet.column("Full name")).or(Some(column + 1).filter(is_names)),
        words: (rows.iter())
            .map(|row| row.cells.iter().map(|cell| words(cell)).collect())
            .collect(),
        rows,
    };
    let most = sheet.column("Maximum grade").unwrap_or(grade + 1);
    // Moodle wants these letter for letter.
    let mut header: Vec<String> = sheet.header.iter().map(|it| it.trim().to_owned()).collect();
    for heading in NEEDED {
        (sheet.column(heading).into_iter()).for_each(|at| heading.clone_into(&mut header[at]));
    }
    Ok(Some(Gradebook {
        system: System::Moodle,
        top: vec![header],
        students: worksheet.students(grade),
        column: grade,
        most: constant(&worksheet.rows, most),
        places: worksheet.places(members, grade),
    }))
}

/// Names such as `Student 1` look the same, so of several the one with the download's ids wins.
fn identifier_column(sheet: &Sheet, rows: &[&Row], members: &[&Member]) -> Option<usize> {
    let students = members.iter().filter_map(|member| moodle_student(member));
    let known: Vec<String> = students.map(|student| plain_id(&student.id)).collect();
    let matches = |column: usize| {
        let found = rows
            .iter()
            .filter_map(|it| identifier(it.get(Some(column))));
        let ids: Vec<String> = found.collect();
        let count = ids.iter().filter(|id| known.contains(id)).count();
        (count > 0 || (ids.len() == rows.len() && !ids.is_empty()))
            .then_some((count, std::cmp::Reverse(column)))
    };
    let likeliest = || (0..sheet.header.len()).filter_map(matches).max();
    (sheet.column("Identifier")).or_else(|| likeliest().map(|(_, column)| column.0))
}

/// The one number above zero that a column holds throughout, as that of the maximum grade does.
fn constant(rows: &[&Row], column: usize) -> Option<f64> {
    let mut numbers = rows.iter().map(|row| number(row.get(Some(column))));
    let first = numbers.next()??;
    (first > 0.0 && numbers.all(|other| other == Some(first))).then_some(first)
}

fn grade_column(
    sheet: &Sheet,
    rows: &[&Row],
    path: &Path,
    wanted: Option<&str>,
) -> Result<usize, Error> {
    let header = &sheet.header;
    let holds_grades = |&column: &usize| {
        let mut cells = rows.iter().map(|row| row.get(Some(column)));
        !header[column].trim().is_empty() && cells.all(|it| it.is_empty() || number(it).is_some())
    };
    let possible: Vec<usize> = (0..header.len()).filter(holds_grades).collect();
    // "Last modified (grade)" names it in most languages.
    let is_named_by_date = |&&column: &&usize| {
        let name = format!("({})", heading_key(&header[column]));
        header
            .iter()
            .any(|other| heading_key(other).ends_with(&name))
    };
    let precedes_maximum = |&&column: &&usize| constant(rows, column + 1).is_some();
    let found = match wanted {
        Some(wanted) => sheet.column(wanted),
        None => sheet.column("Grade").or_else(|| {
            (possible.iter().find(is_named_by_date))
                .or_else(|| possible.iter().rfind(precedes_maximum))
                .or(possible.first().filter(|_| possible.len() == 1))
                .copied()
        }),
    };
    let column = found.ok_or_else(|| no_column(path, wanted, &Vec::from_iter(header)))?;
    // A worksheet for a scale has its words here.
    let is_word = |row: &&&Row| {
        let cell = row.get(Some(column));
        cell.contains(char::is_alphabetic) && number(cell).is_none()
    };
    match rows.iter().find(is_word) {
        Some(row) => Err(Error::new(format!(
            "{}:{}: the grade {} is no number; only grades in points can be filled in",
            path.display(),
            row.line,
            quoted(row.get(Some(column)))
        ))),
        None => Ok(column),
    }
}

impl Worksheet<'_> {
    fn students(&self, grade: usize) -> Vec<Listed> {
        // With blind marking the status follows the identifier, and is the same for many.
        let names: HashSet<&str> = self.rows.iter().map(|row| row.get(self.name)).collect();
        let has_names =
            self.sheet.column("Status") != self.name && names.len() * 4 > self.rows.len() * 3;
        let student = |row: &&Row| {
            // Moodle compares the comments, which come last, with those that it has.
            let last = self.sheet.header.len() - 1;
            let cell = |column: usize| {
                let cell = row.cells.get(column).map_or("", String::as_str);
                match column {
                    _ if column == self.identifier => cell.trim().to_owned(),
                    _ if column == grade || column == last => cell.to_owned(),
                    _ => guarded(cell),
                }
            };
            let name = Some(row.get(self.name)).filter(|name| has_names && !name.is_empty());
            Listed {
                name: name.unwrap_or(row.get(Some(self.identifier))).to_owned(),
                cells: (0..=last).map(cell).collect(),
            }
        };
        self.rows.iter().map(student).collect()
    }

    fn by_id(&self, student: &Student) -> Option<usize> {
        let id = plain_id(&student.id);
        self.ids.iter().position(|listed| *listed == id)
    }

    fn rows_with(&self, column: usize, name: &[String]) -> Vec<usize> {
        let has = |&place: &usize| {
            self.words[place]
                .get(column)
                .is_some_and(|it| it == name && !it.is_empty())
        };
        (0..self.rows.len()).filter(has).collect()
    }

    /// The column, beside that of names, in which the download's names are found.
    fn team_column(&self, members: &[&Member]) -> Option<usize> {
        let students = members.iter().filter_map(|member| moodle_student(member));
        let names: Vec<_> = students
            .map(|it| (words(&it.name), self.by_id(it)))
            .collect();
        let holds_teams = |&column: &usize| {
            names.iter().any(|(name, own)| {
                let rows = self.rows_with(column, name);
                rows.iter().any(|row| Some(*row) != *own)
            })
        };
        let mut others = (0..self.sheet.header.len()).filter(|&it| Some(it) != self.name);
        (self.sheet.column("Group")).or_else(|| others.find(holds_teams))
    }

    /// Whether the row of a student's id has some word of their name.
    fn confirms(&self, student: &Student, teams: Option<usize>) -> bool {
        let name = words(&student.name);
        let cells = self.by_id(student).map_or(&[][..], |row| &self.words[row]);
        let cells = cells.iter().enumerate().filter(|it| Some(it.0) != teams);
        // Under blind marking the name is the identifier's word, which may have no space after it.
        let mut words = (cells.flat_map(|it| it.1)).map(|it| it.trim_end_matches(char::is_numeric));
        words.any(|word| word.len() > 1 && name.iter().any(|own| own == word))
    }

    /// The rows of each member. A team's folder has the group's id where a student's has the
    /// participant's, and nothing in its name says which. So an id counts only if the name confirms
    /// it, or most of the class's do.
    fn places(&self, members: &[&Member], grade: usize) -> Vec<Vec<usize>> {
        let teams = self.team_column(members);
        let students = || members.iter().filter_map(|member| moodle_student(member));
        let confirmed = students().filter(|it| self.confirms(it, teams)).count();
        let ids_hold =
            self.name.is_none() || (teams.is_none() && confirmed * 2 > students().count());
        let about = (0..grade).filter(|&column| column != self.identifier);
        let about: Vec<usize> = about.chain(self.name).collect();
        let rows = |member: &&Member| {
            let Some(student) = moodle_student(member) else {
                return by_name(member, &self.rows, &about);
            };
            let team = teams.map(|column| self.rows_with(column, &words(&student.name)));
            team.filter(|team| !team.is_empty()).unwrap_or_else(|| {
                let is_theirs = ids_hold || self.confirms(student, teams);
                Vec::from_iter(self.by_id(student).filter(|_| is_theirs))
            })
        };
        members.iter().map(rows).collect()
    }
}
