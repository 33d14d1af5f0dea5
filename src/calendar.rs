//! The date, and the level that belongs to it.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use miau_engine::generate::Recipe;

/// By way of miniquad, which can also ask a browser.
pub fn now() -> Timestamp {
    Timestamp::from_millisecond((macroquad::miniquad::date::now() * 1000.0) as i64).unwrap_or_default()
}

/// In UTC, so that everyone has the same day.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(now()).date()
}

pub fn recipe_for(date: Date) -> Recipe {
    Recipe::daily(date.year().into(), date.month().unsigned_abs(), date.day().unsigned_abs())
}

/// Today, if this is the id of today's challenge.
pub fn day_of(id: &str) -> Option<Date> {
    Some(today()).filter(|&today| recipe_for(today).id() == id)
}
