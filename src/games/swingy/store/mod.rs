//! The heroes in SQLite: a file in the terminal, and a database in memory in the browser.

mod format;
mod read;
mod vet;
mod write;

use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use super::rules::{Hero, Roster};
pub use format::StoreError;
use format::{APPLICATION_ID, MOST_BYTES, SCHEMA_VERSION};

/// A database that has passed its checks.
pub struct Store(Connection);

impl Store {
    /// The most bytes that a database may have.
    pub const LIMIT: usize = MOST_BYTES;

    /// A database in memory, with no heroes.
    pub fn empty() -> Result<Self, StoreError> {
        Self::create_or_vet(Connection::open_in_memory()?)
    }

    /// Opens a file, or creates it. A file that fails the checks is not written to.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(path: &std::path::Path) -> Result<Self, StoreError> {
        match path.metadata().map_or(0, |file| file.len()) {
            // SQLite would take a file of one byte for an empty database, and write over it.
            1 => Err(StoreError::NotSqlite),
            size if size > Self::LIMIT as u64 => Err(StoreError::TooLarge),
            _ => Self::create_or_vet(Connection::open(path)?),
        }
    }

    /// A database in memory, from the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoreError> {
        if bytes.len() > Self::LIMIT {
            return Err(StoreError::TooLarge);
        }
        let header = bytes.first_chunk::<20>().filter(|header| header.starts_with(b"SQLite format 3\0"));
        let mut header = *header.ok_or(StoreError::NotSqlite)?;
        // A database editor may leave a file marked for write-ahead logging, which memory cannot do.
        header[18..].fill(1);
        let mut connection = Connection::open_in_memory()?;
        let file = std::io::Read::chain(&header[..], &bytes[header.len()..]);
        connection.deserialize_read_exact(MAIN_DB, file, bytes.len(), false)?;
        Self::create_or_vet(connection)
    }

    /// The database as a file.
    pub fn to_bytes(&mut self) -> Result<Vec<u8>, StoreError> {
        Ok(self.0.serialize(MAIN_DB)?.to_vec())
    }

    /// Every hero, each checked against the rules declared on its type.
    pub fn roster(&mut self) -> Result<Roster, StoreError> {
        read::roster(&*self.0.transaction()?)
    }

    /// Starts a turn. Other games that have the file open wait until it ends.
    pub(super) fn begin(&mut self) -> Result<Turn<'_>, StoreError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Ok(Turn { roster: read::roster(&transaction)?, transaction })
    }

    fn create_or_vet(mut connection: Connection) -> Result<Self, StoreError> {
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA page_size = 1024")?;
        if connection.pragma_query_value(None, "page_count", |row| row.get::<_, i64>(0))? == 0 {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another game may have got there first.
            if !transaction.table_exists(None, "heroes")? {
                transaction.execute_batch(include_str!("schema.sql"))?;
                transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
                transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
            }
            transaction.commit()?;
        }
        vet::check(&connection)?;
        Ok(Self(connection))
    }
}

/// One transaction: the heroes as they are now, and the chance to change one.
pub(super) struct Turn<'store> {
    pub roster: Roster,
    transaction: rusqlite::Transaction<'store>,
}

impl Turn<'_> {
    /// Saves a new or changed hero, and returns the roster with them in it.
    pub fn commit(mut self, hero: Hero) -> Result<Roster, StoreError> {
        write::hero(&self.transaction, self.roster.get(hero.id), &hero)?;
        self.transaction.commit()?;
        match self.roster.0.iter_mut().find(|other| other.id == hero.id) {
            Some(before) => *before = hero,
            None => self.roster.0.push(hero),
        }
        Ok(self.roster)
    }
}
