//! What the games' editors keep.

use kit::drafts::Drafts;

#[test]
fn a_change_replaces_only_the_draft_that_it_was_made_to() {
    let mut drafts = Drafts(vec!["my own"]);
    drafts.revise(Some(&"shipped"), "shipped, changed");
    drafts.revise(Some(&"my own"), "my own, changed");
    assert_eq!(drafts.0, ["my own, changed", "shipped, changed"]);
}

#[test]
fn two_tabs_that_start_from_one_draft_each_keep_their_latest() {
    let mut drafts = Drafts(vec!["start"]);
    for (before, after) in [("start", "a1"), ("start", "b1"), ("a1", "a2"), ("b1", "b2")] {
        drafts.revise(Some(&before), after);
    }
    assert_eq!(drafts.0, ["b2", "a2"]);
}

#[test]
fn none_is_kept_twice_and_the_longest_unchanged_makes_room() {
    let mut drafts = Drafts((0..Drafts::<usize>::MOST).collect());
    drafts.revise(None, 11);
    drafts.revise(None, 99);
    assert_eq!(drafts.0, [99, 11, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
}
