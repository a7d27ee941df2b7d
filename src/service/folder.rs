//! A folder of files: on disk, on the web, or packed into this program.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use base::text::Problems;

const FETCH_TIMEOUT: Duration = Duration::from_secs(10);
/// A zip with no comment ends with a record of this length, which starts with this mark.
const ZIP_END: (i64, [u8; 4]) = (22, *b"PK\x05\x06");

/// The files of a zip, by their paths.
pub type Packed = Arc<HashMap<String, Bytes>>;

#[derive(Clone)]
pub enum Folder {
    Disk(PathBuf),
    Web {
        address: String,
        client: reqwest::Client,
    },
    /// Those of the files whose paths start with `prefix`.
    Packed {
        files: Packed,
        prefix: &'static str,
    },
}

impl Folder {
    /// The folder at a path or a web address.
    pub fn at(place: &str, client: &reqwest::Client) -> Self {
        match place.starts_with("http://") || place.starts_with("https://") {
            true => Self::Web { address: place.trim_end_matches('/').into(), client: client.clone() },
            false => Self::Disk(place.into()),
        }
    }

    /// The site that `scripts/release` has added to the end of this program, if it has.
    pub fn in_this_program() -> io::Result<Option<Self>> {
        // A program may be allowed to run and not to be read.
        let Ok(mut program) = std::env::current_exe().and_then(File::open) else { return Ok(None) };
        let mut mark = [0; 4];
        program.seek(SeekFrom::End(-ZIP_END.0))?;
        program.read_exact(&mut mark)?;
        if mark != ZIP_END.1 {
            return Ok(None);
        }
        let mut archive = zip::ZipArchive::new(io::BufReader::new(program))?;
        let mut files = HashMap::new();
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes)?;
            files.insert(entry.name()?.to_string(), bytes.into());
        }
        Ok(Some(Self::Packed { files: Arc::new(files), prefix: "" }))
    }

    /// A file's whole name, for a message.
    pub fn place_of(&self, name: &str) -> String {
        match self {
            Self::Disk(path) => path.join(name).display().to_string(),
            Self::Web { address, .. } => format!("{address}/{name}"),
            Self::Packed { prefix, .. } => format!("{prefix}{name}"),
        }
    }

    /// A file as it is now.
    pub async fn bytes(&self, name: &str) -> Result<Vec<u8>, Problems> {
        let place = self.place_of(name);
        let bytes = match self {
            Self::Disk(path) => tokio::fs::read(path.join(name)).await.map_err(|error| error.to_string()),
            Self::Web { client, .. } => {
                let fetch =
                    async { client.get(place).timeout(FETCH_TIMEOUT).send().await?.error_for_status()?.bytes().await };
                fetch.await.map(Vec::from).map_err(|error| error.to_string())
            }
            Self::Packed { files, .. } => {
                files.get(&place).map(|bytes| bytes.to_vec()).ok_or("there is no such file".into())
            }
        };
        bytes.map_err(|cause| Problems::whole_file(format!("cannot be read: {cause}")))
    }
}
