//! Looking for newer owner's files before a request is answered.

use std::sync::Arc;
use std::time::Instant;

use super::Service;
use crate::owner_files::{LONGEST_CHECK, TIMEOUT};

/// Catches up with what was published through any copy, unless that was done a moment ago.
pub async fn freshen(service: &Arc<Service>) {
    if service.files.is_fresh() {
        return;
    }
    let service = Arc::clone(service);
    let check = tokio::spawn(async move {
        let Service { files, store, .. } = &*service;
        let _turn = files.turn.lock().await;
        if !files.is_fresh() {
            // Whatever needs the database next reports that it is away.
            let _ = tokio::time::timeout(LONGEST_CHECK, files.catch_up(store)).await;
            files.checked.send_replace(Some(Instant::now()));
        }
    });
    let _ = tokio::time::timeout(TIMEOUT, check).await;
}

/// What a chore does before it turns to the database.
pub async fn prepare(service: &Arc<Service>) {
    service.rest.until_awake().await;
    freshen(service).await;
}
