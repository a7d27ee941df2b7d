//! A date as PostgreSQL's `date`, which travels as a count of days from 1 January 2000.

use base::time::Date;
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::types::Oid;
use sqlx::postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo, PgValueRef};
use sqlx::{Decode, Encode, Postgres, Type};

/// A [`Date`] in a query or a row.
#[derive(Clone, Copy)]
pub struct SqlDate(pub Date);

const DATE: Oid = Oid(1082);
const DATE_ARRAY: Oid = Oid(1182);
const DAYS_FROM_1970_TO_2000: i32 = 10_957;

impl SqlDate {
    pub fn all<'a>(dates: impl IntoIterator<Item = &'a Date>) -> Vec<Self> {
        dates.into_iter().copied().map(Self).collect()
    }
}

impl Type<Postgres> for SqlDate {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(DATE)
    }
}

impl PgHasArrayType for SqlDate {
    fn array_type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(DATE_ARRAY)
    }
}

impl Encode<'_, Postgres> for SqlDate {
    fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        Encode::<Postgres>::encode(self.0.days_since_1970() - DAYS_FROM_1970_TO_2000, buffer)
    }
}

impl Decode<'_, Postgres> for SqlDate {
    fn decode(value: PgValueRef<'_>) -> Result<Self, BoxDynError> {
        let days: i32 = Decode::<Postgres>::decode(value)?;
        Ok(Self(Date::from_days_since_1970(i64::from(days) + i64::from(DAYS_FROM_1970_TO_2000))))
    }
}
