//! The body of every answer that is not a success.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Every answer that is not a success.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ErrorBody {
    /// The kind of trouble, such as `table-taken`.
    pub error: String,
    /// Fit to show to a guest.
    pub message: String,
    /// Which rule said no, for a program: its name, or an object with its name as the one key. More may be added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Value>,
}
