//! What can be wrong with the name or the passphrase of a member of staff.

use base::t;
use base::text::quoted;
use booking::host::{LONGEST_NAME, LONGEST_PASSPHRASE, SHORTEST_PASSPHRASE, StaffProblem};

use crate::InWords;

impl InWords for StaffProblem {
    fn in_words(&self) -> String {
        match self {
            Self::NoName => t!("Please give a name with a letter or a digit in it.").into(),
            Self::LongName => t!("A name may have at most {most} characters.", most = LONGEST_NAME),
            Self::Reserved(name) => t!(
                "In a history, {name} would be taken for someone else. Please use another name.",
                name = quoted(name)
            ),
            Self::Unfit(problem) => problem.in_words(),
            Self::PassphraseLength => t!(
                "A passphrase has {least} to {most} characters.",
                least = SHORTEST_PASSPHRASE,
                most = LONGEST_PASSPHRASE
            ),
        }
    }
}
