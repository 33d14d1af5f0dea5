//! A day's scores as a page for people. maud escapes every text, and the page may run no script.

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use jiff::civil::Date;
use maud::{DOCTYPE, PreEscaped, html};
use miau_content::leaderboard::{Standings, binned};

const STYLE: &str = include_str!("page.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const MOST_BARS: u32 = 10;

/// `to_days` leads from this page to those of the days. Links are relative, so that the board works below any path.
pub fn show(standings: &Standings, date: Date, today: Date, to_days: &str) -> Response {
    let bins = binned(&standings.histogram, MOST_BARS);
    let tallest = bins.iter().map(|bin| bin.2).max().unwrap_or(0);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "MIAU Daily Challenge, " (date) }
                style { (PreEscaped(STYLE)) }
            }
            body { main {
                h1 { "MIAU Daily Challenge" }
                nav {
                    @if let Ok(day) = date.yesterday() { a href={ (to_days) (day) } { "‹ Earlier" } }
                    h2 { (date.strftime("%A, %-d %B %Y")) }
                    @match date.tomorrow() {
                        Ok(day) if day <= today => a href={ (to_days) (day) } { "Later ›" },
                        _ => span {},
                    }
                }
                @if standings.players == 0 {
                    p { "Nobody has posted a win for this day." }
                } @else {
                    table.histogram {
                        caption { (standings.players) @if standings.players == 1 { " player" } @else { " players" } ", by their moves" }
                        @for (from, to, players) in bins {
                            tr {
                                th scope="row" { (from) @if to > from { "–" (to) } }
                                td { div style={ "width:" (100 * players / tallest) "%" } {} }
                                td { (players) }
                            }
                        }
                    }
                    table.scores {
                        tr { th { "Rank" } th { "Name" } th { "Moves" } }
                        @for score in &standings.scores {
                            tr {
                                td { (score.rank) }
                                td { bdi { (score.name) } @if let Some(inputs) = &score.inputs { code { (inputs) } } }
                                td { (score.moves) }
                            }
                        }
                    }
                    @if let Some(next) = &standings.next { p { a href={ (to_days) (date) "?after=" (next) } { "More scores ›" } } }
                }
                footer {
                    @if !standings.closed { "The moves themselves are shown once the next day is over. " }
                    "Every score here has been replayed, and wins. That does not show who found the moves: it may have been the game's solver."
                }
            } }
        }
    };
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page.into_string())).into_response()
}
