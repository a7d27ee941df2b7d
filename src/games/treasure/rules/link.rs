//! A tomb as part of an address: `v1_P650,100,2_Z300,200_S500,400_end`.

use base::text::Problems;

use super::{Kind, Tomb};

/// The tomb's rows with each type cut to its initial. The last word shows that none was lost.
pub fn encode(tomb: &Tomb) -> String {
    let shorten = |row: &str| row.split_once(',').map(|(name, values)| format!("{}{values}_", &name[..1]));
    format!("v1_{}end", tomb.to_csv().lines().filter_map(shorten).collect::<String>())
}

/// The tomb in a link, checked as a file is.
pub fn decode(code: &str) -> Result<Tomb, Problems> {
    let rows = code.strip_prefix("v1_").ok_or_else(|| {
        Problems::whole_file("this is not a link to a tomb, or it was made by a newer version of this site")
    })?;
    let rows = rows.strip_suffix("_end").ok_or_else(|| Problems::whole_file("its end is missing. Copy all of it"))?;
    let lengthen = |row: &str| {
        let named = |kind: Kind| Some(format!("{},{}\n", kind.name(), row.strip_prefix(&kind.name()[..1])?));
        Kind::ALL.into_iter().find_map(named).unwrap_or_else(|| format!("{row}\n"))
    };
    Tomb::read(rows.split('_').map(lengthen).collect::<String>().as_bytes())
}
