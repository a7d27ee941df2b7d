//! A row's notes and allergies. They are the staff's unless their column is plainly the guest's own, since mail shows a
//! guest's notes to them.

use base::language::Locale;
use base::t;
use base::text::quoted;
use restaurant::Menu;
use wording::prelude::*;

use super::cells::Cells;
use super::party::Party;
use super::words::is_nothing;
use super::{Column, RowOutcome, allergens};

impl Party {
    /// Flags the allergens, keeps the staff's notes, and returns the guest's own.
    pub fn read_notes(&mut self, cells: Cells<'_>, menu: &Menu) -> String {
        let allergies: Vec<_> = cells.all(Column::Allergies).filter(|cell| !is_nothing(cell)).collect();
        let mut lines: Vec<_> =
            cells.of(&[Column::Notes, Column::Comments]).flat_map(|(_, cell)| cell.lines()).collect();
        // Our own CSV puts what a party avoids first among its notes, always in English.
        let alert = lines.first().and_then(|line| line.strip_prefix("Avoids ")?.split('.').next());
        for named in alert.into_iter().chain(allergies.iter().flat_map(|cell| cell.split([',', ';', '/', '\n']))) {
            let found = allergens::named_in(named, menu);
            found.iter().for_each(|allergen| allergen.add_to(&mut self.booking.avoids));
            let unknown = match found.is_empty() {
                _ if alert == Some(named) || is_nothing(named) => Vec::new(),
                true => vec![named.into()],
                false => allergens::unknown_in(named, menu),
            };
            for named in unknown {
                let words = t!(
                    "{word} is no allergen that is known here, so it is only in the staff note",
                    word = quoted(named.trim())
                );
                self.remark(RowOutcome::Noted, words);
            }
        }
        let alert = Locale::english()
            .apply(|| self.booking.allergy_alert())
            .filter(|alert| lines.first() == Some(&alert.as_str()));
        lines.drain(..usize::from(alert.is_some()));
        self.known_by_notes =
            allergies.iter().map(|cell| format!("Allergies: {cell}")).chain([lines.concat()]).collect();
        let kept = |columns| {
            let lines =
                cells.of(columns).flat_map(|(_, cell)| cell.lines()).filter(|line| Some(*line) != alert.as_deref());
            lines.map(String::from).collect::<Vec<_>>()
        };
        let [own, staffs] = [&[Column::Notes][..], &[Column::Comments, Column::StaffNotes]].map(kept);
        if self.booking.avoids.is_empty() && own.iter().chain(&staffs).any(|line| allergens::is_mentioned(line)) {
            self.remark(
                RowOutcome::Noted,
                t!("its notes speak of an allergy. Tick it on the booking to flag it").into(),
            );
        }
        self.staff_notes.splice(..0, allergies.iter().map(|cell| cells.headed(Column::Allergies, cell)).chain(staffs));
        own.join("\n")
    }
}
