//! Finding bookings by a few signs, in a time that does not depend on the size of the book.

use booking::store::{MOST_FOUND, Search};
use sqlx::{AssertSqlSafe, PgPool};

/// Common words are found often enough among so many of the latest bookings. Rare ones are left to the index.
const LATEST: usize = 2000;

/// The ids of the latest bookings that some words find.
pub async fn ids(pool: &PgPool, words: &str) -> sqlx::Result<Vec<String>> {
    let (pieces, quantifier, indexed) = match Search::of(words) {
        None => return Ok(Vec::new()),
        Some(Search::Words(words)) => {
            let all =
                "runs_of_three(search) @> ARRAY(SELECT unnest(runs_of_three(word)) FROM unnest($2::text[]) AS word)";
            let is_indexed = words.iter().any(|word| word.chars().count() >= 3);
            (words, "ALL", is_indexed.then(|| all.to_owned()))
        }
        Some(Search::Number(ways)) => {
            let any =
                (1..=ways.len()).map(|way| format!("runs_of_three(search) @> runs_of_three(($2::text[])[{way}])"));
            let indexed = ways.iter().all(|way| way.len() >= 3).then(|| any.collect::<Vec<_>>().join(" OR "));
            (ways, "ANY", indexed)
        }
    };
    let patterns: Vec<_> = pieces.iter().map(|piece| format!("%{piece}%")).collect();
    let among = async |rows: String| {
        let statement = format!(
            "SELECT id FROM ({rows}) AS found WHERE search LIKE {quantifier}($1) AND $2::text[] IS NOT NULL \
             ORDER BY during DESC, id LIMIT {MOST_FOUND}"
        );
        sqlx::query_scalar(AssertSqlSafe(statement)).bind(&patterns).bind(&pieces).fetch_all(pool).await
    };
    let rows = "SELECT id, search, during FROM bookings";
    let Some(indexed) = indexed else { return among(rows.into()).await };
    let latest: Vec<String> = among(format!("{rows} ORDER BY during DESC LIMIT {LATEST}")).await?;
    if latest.len() == MOST_FOUND {
        return Ok(latest);
    }
    // `OFFSET 0` keeps the planner from walking the whole book in order of time.
    among(format!("{rows} WHERE {indexed} OFFSET 0")).await
}
