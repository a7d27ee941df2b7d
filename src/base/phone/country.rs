//! How numbers are dialled in each country.
//!
//! `plans.txt` has a line for each calling code: the code, the trunk prefix or `-`, the prefix for calls abroad, and the
//! length of the longest mobile number. These are libphonenumber's figures, and a test holds them against the
//! `phonenumber` crate. `zones.txt` has each code with the cities of its time zones, from the tz database's `zone.tab`.

const PLANS: &str = include_str!("plans.txt");
const ZONES: &str = include_str!("zones.txt");

/// The countries that share a calling code. The default is one that is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Country {
    code: &'static str,
    /// What is dialled before a number at home, and not from abroad. It may be empty.
    trunk_prefix: &'static str,
    /// What is dialled in place of `+`.
    exit_prefix: &'static str,
    longest_mobile: usize,
}

impl Country {
    /// The country of a time zone such as `Europe/London`.
    pub fn of_zone(zone: &str) -> Option<Self> {
        let city = zone.rsplit('/').next()?;
        let line = ZONES.lines().find(|line| line.split(' ').any(|listed| listed.eq_ignore_ascii_case(city)))?;
        Some(Self::leading(line).0)
    }

    /// The calling code, such as `44`. It is empty if the country is not known.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// The country whose code some digits start with, and the digits after it. No code is the start of another.
    pub(super) fn leading(digits: &str) -> (Self, &str) {
        let read = |line: &'static str| {
            let mut figures = line.split(' ');
            let code = figures.next()?;
            let rest = digits.strip_prefix(code)?;
            let trunk_prefix = figures.next()?.trim_start_matches('-');
            let exit_prefix = figures.next()?;
            Some((Self { code, trunk_prefix, exit_prefix, longest_mobile: figures.next()?.parse().ok()? }, rest))
        };
        PLANS.lines().find_map(read).unwrap_or((Self::default(), digits))
    }

    /// The digits from the country's code on, if a number that is typed here with no `+` has one.
    pub(super) fn international_part(self, digits: &str) -> Option<&str> {
        let exits = [self.exit_prefix, "00"].into_iter().filter(|exit| !exit.is_empty());
        let after_exit = exits.filter_map(|exit| digits.strip_prefix(exit)).find(|rest| rest.len() >= 8);
        let national = self.without_trunk_prefix(digits);
        let is_national = national.len() < digits.len() && national.len() <= self.longest_mobile;
        // A spreadsheet drops the plus sign.
        let has_lost_its_plus = self.is_known() && !digits.starts_with('0') && digits.len() > self.longest_mobile;
        after_exit.or(has_lost_its_plus.then_some(digits)).filter(|_| digits.starts_with('0') || !is_national)
    }

    /// What must have stood before some digits that do not start with a zero. A short number may be a local one.
    pub(super) fn dropped_from(self, digits: &str) -> Option<&'static str> {
        match self.international_part(digits) {
            Some(abroad) => (abroad == digits && Self::leading(digits).0.is_known()).then_some("+"),
            None => (self.trunk_prefix == "0" && digits.len() >= self.longest_mobile.saturating_sub(1).max(9))
                .then_some("0"),
        }
    }

    /// A prefix such as Russia's 8 can also be a number's own first digit, and then only the length tells.
    pub(super) fn without_trunk_prefix(self, national: &str) -> &str {
        let has_prefix = self.trunk_prefix.starts_with('0') || national.len() > self.longest_mobile;
        national.strip_prefix(self.trunk_prefix).filter(|_| has_prefix).unwrap_or(national)
    }

    pub(crate) fn is_known(self) -> bool {
        !self.code.is_empty()
    }
}
