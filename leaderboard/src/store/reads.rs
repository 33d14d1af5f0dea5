//! Reading a day. What that costs depends on the page, and not on how many scores there are.

use miau_content::leaderboard::{Bar, Score, Standings, rank};
use rusqlite::{Connection, Result};

/// SQLite would seek a pair of values only by its first, and then pass over all equal scores. So each half has a seek of its own.
const PAGE: &str = "
    SELECT moves, id, name, iif(?4, inputs, NULL) FROM scores WHERE day = ?1 AND moves = ?2 AND id > ?3
    UNION ALL
    SELECT moves, id, name, iif(?4, inputs, NULL) FROM scores WHERE day = ?1 AND moves > ?2
    ORDER BY 1, 2";

/// The last score of the page before.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    moves: u32,
    id: i64,
}

impl Cursor {
    pub fn parse(text: &str) -> Option<Cursor> {
        let (moves, id) = text.split_once('-')?;
        Some(Cursor { moves: moves.parse().ok()?, id: id.parse().ok()? })
    }
}

pub(super) fn histogram(connection: &Connection, day: &str) -> Result<Vec<Bar>> {
    let mut query = connection.prepare_cached("SELECT moves, players FROM tallies WHERE day = ? ORDER BY moves")?;
    query.query_map([day], |row| Ok(Bar { moves: row.get(0)?, players: row.get::<_, u32>(1)?.into() }))?.collect()
}

pub(super) fn standings(
    connection: &Connection,
    day: String,
    after: Cursor,
    limit: u32,
    is_closed: bool,
) -> Result<Standings> {
    // The ranks and the scores have to be of one moment.
    let _moment = connection.unchecked_transaction()?;
    let histogram = histogram(connection, &day)?;
    let mut query = connection.prepare_cached(PAGE)?;
    let mut rows = query.query((&day, after.moves, after.id, is_closed))?;
    let (mut scores, mut last, mut next) = (Vec::new(), after, None);
    while let Some(row) = rows.next()? {
        if scores.len() == limit as usize {
            next = Some(format!("{}-{}", last.moves, last.id));
            break;
        }
        last = Cursor { moves: row.get(0)?, id: row.get(1)? };
        let (name, inputs) = (row.get(2)?, row.get(3)?);
        scores.push(Score { rank: rank(&histogram, last.moves), name, moves: last.moves, inputs });
    }
    let players = histogram.iter().map(|bar| bar.players).sum();
    Ok(Standings { date: day.clone(), closed: is_closed, players, scores, histogram, next })
}

#[test]
fn a_page_is_found_without_a_scan_or_a_sort() {
    let connection = Connection::open_in_memory().unwrap();
    connection.execute_batch(include_str!("schema.sql")).unwrap();
    let mut plan = connection.prepare(&format!("EXPLAIN QUERY PLAN {PAGE}")).unwrap();
    let plan: String =
        plan.query_map(("", 0, 0, false), |row| row.get::<_, String>(3)).unwrap().map(Result::unwrap).collect();
    assert!(plan.contains("moves=? AND id>?") && !plan.contains("SCAN") && !plan.contains("B-TREE"), "{plan}");
}
