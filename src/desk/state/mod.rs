//! What the desk knows, apart from how it is drawn.

mod editing;

pub use editing::{Editing, NotSaved};
