//! IndexedDB: a database of one object store, and transactions on it.

use base::t;
use idb::{DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, TransactionMode};

use super::names;

/// Why the database could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    /// The browser refuses.
    #[error("{}", t!("This browser's storage is blocked or full."))]
    Unavailable,
    /// A later release has upgraded it.
    #[error("{}", t!("What is stored was saved by a newer version of this site. It has been left as it is."))]
    Newer,
}

impl From<idb::Error> for DatabaseError {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::DomException(exception) if exception.name() == "VersionError" => Self::Newer,
            _ => Self::Unavailable,
        }
    }
}

/// The description of a database. Each transaction opens it anew, so no tab blocks an upgrade.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Database {
    /// Its name.
    pub name: &'static str,
    /// Its IndexedDB version.
    pub version: u32,
    /// The name of its object store, whose keys are given with each value.
    pub store: &'static str,
    /// The name and key path of each index.
    pub indexes: &'static [(&'static str, &'static str)],
}

impl Database {
    /// Starts a transaction that only reads.
    pub async fn read(self) -> Result<Transaction, DatabaseError> {
        self.begin(TransactionMode::ReadOnly).await
    }

    /// Starts a transaction that excludes all others, in every tab, until it ends.
    pub async fn write(self) -> Result<Transaction, DatabaseError> {
        self.begin(TransactionMode::ReadWrite).await
    }

    async fn begin(self, mode: TransactionMode) -> Result<Transaction, DatabaseError> {
        let mut request = Factory::new()?.open(&names::for_this_site(self.name), Some(self.version))?;
        request.on_upgrade_needed(move |event| {
            // A failure here shows below, when the store is not found.
            let _ = event.database().and_then(|database| self.create(&database));
        });
        let connection = request.await?;
        let transaction = connection.transaction(&[self.store], mode);
        // The connection closes only once its transaction has ended.
        connection.close();
        let transaction = transaction?;
        let store = transaction.object_store(self.store)?;
        Ok(Transaction { store, unfinished_write: (mode == TransactionMode::ReadWrite).then_some(transaction) })
    }

    fn create(self, database: &idb::Database) -> Result<(), idb::Error> {
        let store = database.create_object_store(self.store, ObjectStoreParams::new())?;
        self.indexes
            .iter()
            .try_for_each(|(name, path)| store.create_index(name, KeyPath::new_single(path), None).map(drop))
    }
}

/// A transaction. Await nothing else while holding it, or the browser ends it.
/// Dropping it without [`commit`](Self::commit) undoes its writes.
pub struct Transaction {
    store: ObjectStore,
    unfinished_write: Option<idb::Transaction>,
}

impl Transaction {
    /// The object store.
    pub fn store(&self) -> &ObjectStore {
        &self.store
    }

    /// Waits until the writes are stored.
    pub async fn commit(mut self) -> Result<(), DatabaseError> {
        let Some(transaction) = self.unfinished_write.take() else { return Ok(()) };
        if transaction.commit()?.await?.is_committed() { Ok(()) } else { Err(DatabaseError::Unavailable) }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // It fails only when the browser has already ended the transaction.
        let _ = self.unfinished_write.take().map(idb::Transaction::abort);
    }
}

/// A request to IndexedDB, which may fail as it is made or as it is answered.
pub(crate) trait Asked<T> {
    async fn answer(self) -> Result<T, DatabaseError>;
}

impl<T, Request: IntoFuture<Output = Result<T, idb::Error>>> Asked<T> for Result<Request, idb::Error> {
    async fn answer(self) -> Result<T, DatabaseError> {
        Ok(self?.await?)
    }
}
