//! Dates as SGF writes them.

use std::time::SystemTime;

/// The day of a moment in UTC, as `YYYY-MM-DD`.
pub fn date_text(moment: SystemTime) -> String {
    const DAYS_IN_400_YEARS: u64 = 146_097;
    let since_1970 = moment.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let days = since_1970.as_secs() / 86_400;
    let mut year = 1970 + 400 * (days / DAYS_IN_400_YEARS);
    let mut month = 1;
    let mut day = days % DAYS_IN_400_YEARS;
    while day >= days_in_month(year, month) {
        day -= days_in_month(year, month);
        year += month / 12;
        month = month % 12 + 1;
    }
    format!("{year}-{month:02}-{:02}", day + 1)
}

fn days_in_month(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn agrees_with_gnu_date() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (951_868_799, "2000-02-29"),
            (1_798_761_599, "2026-12-31"),
            (4_107_542_400, "2100-03-01"),
            (20_000_000_000, "2603-10-11"),
        ] {
            assert_eq!(date_text(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)), date);
        }
    }
}
