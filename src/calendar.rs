//! The date, and the level that belongs to it.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
pub use miau_content::daily::{date_of, recipe_for};

/// By way of miniquad, which can also ask a browser.
pub fn now() -> Timestamp {
    Timestamp::from_millisecond((macroquad::miniquad::date::now() * 1000.0) as i64).unwrap_or_default()
}

/// In UTC, so that everyone has the same day.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(now()).date()
}
