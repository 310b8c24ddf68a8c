//! A date is read in the form in which it displays itself: `2026-12-26`.

use std::ops::RangeInclusive;
use time::{Date, Month};

/// With four digits, a year can't be taken for a day.
const YEARS: RangeInclusive<i32> = 1000..=9999;

pub fn read_date(text: &str) -> Option<Date> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let year = year.parse().ok().filter(|year| YEARS.contains(year))?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year, month, day.parse().ok()?).ok()
}
