//! Moodle's offline grading worksheet. Its headings are in the teacher's language, so where they
//! are not the English ones, columns are known by what they hold.

use std::collections::HashSet;
use std::path::Path;

use super::gradebook::{
    Gradebook, Listed, by_name, check_unique, guarded, no_column, number, plain_id, words,
};
use crate::error::Error;
use crate::grade::headings::heading_key;
use crate::grade::roster::Member;
use crate::grade::sheet::{Row, Sheet};
use crate::program::run::{Student, System};
use crate::text::quoted;

/// The identifier, the grade and its date.
const FEWEST_COLUMNS: usize = 3;

/// The id in `Participant 12`.
fn identifier(cell: &str) -> Option<String> {
    let (word, id) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let is_one = word.contains(char::is_alphabetic) && id.trim().parse::<u64>().is_ok();
    is_one.then(|| plain_id(id))
}

/// A header has words, and no participant.
pub fn is_header(cells: &[String]) -> bool {
    let words = cells.iter().filter(|it| it.contains(char::is_alphabetic));
    words.count() >= FEWEST_COLUMNS && !cells.iter().any(|cell| identifier(cell).is_some())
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
    let grade = grade_column(sheet, &rows, path, wanted)?;
    let is_names = |&at: &usize| at < grade && sheet.header.len() > FEWEST_COLUMNS;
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
    let teams = worksheet.team_column(members);
    let places = members.iter().map(|it| worksheet.places(it, teams, grade));
    Ok(Some(Gradebook {
        system: System::Moodle,
        top: vec![sheet.header.iter().map(|it| it.trim().to_owned()).collect()],
        students: worksheet.students(grade),
        column: grade,
        most: constant(&worksheet.rows, most),
        places: places.collect(),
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
        (ids.len() * 2 > rows.len()).then_some((count, std::cmp::Reverse(column)))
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
    let is_word = |row: &&&Row| row.get(Some(column)).contains(char::is_alphabetic);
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
        let has = |&place: &usize| self.words[place].get(column).is_some_and(|it| it == name);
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
                !name.is_empty() && rows.iter().any(|row| Some(*row) != *own)
            })
        };
        let mut others = (0..self.sheet.header.len()).filter(|&it| Some(it) != self.name);
        (self.sheet.column("Group")).or_else(|| others.find(holds_teams))
    }

    /// A team's folder has the group's id where a student's has the participant's, and nothing in
    /// its name says which. So an id counts only if its row has some word of the name.
    fn places(&self, member: &Member, teams: Option<usize>, grade: usize) -> Vec<usize> {
        let Some(student) = moodle_student(member) else {
            let columns = (0..grade).filter(|&column| column != self.identifier);
            return by_name(
                member,
                &self.rows,
                &Vec::from_iter(columns.chain(self.name)),
            );
        };
        let name = words(&student.name);
        let team = teams.map_or_else(Vec::new, |column| self.rows_with(column, &name));
        if !team.is_empty() && !name.is_empty() {
            return team;
        }
        let is_theirs = |&place: &usize| {
            let cells = self.words[place].iter().enumerate();
            let mut words =
                (cells.filter(|(column, _)| Some(*column) != teams)).flat_map(|it| it.1);
            self.name.is_none() || words.any(|word| name.contains(word) && number(word).is_none())
        };
        Vec::from_iter(self.by_id(student).filter(is_theirs))
    }
}
