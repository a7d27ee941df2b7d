//! What each piece of news sounds like.

use kit::platform::audio::Note;
use kit::platform::audio::tunes::KNOCK;

use super::field;
use super::session::News;
use kit::platform::audio::Wave;

pub fn of(news: News, is_won: bool) -> Vec<Note> {
    let chime = |hertz| Note::new(Wave::Sine, hertz, 0.3);
    match news {
        News::Selected => vec![Note::new(Wave::Sine, 520.0, 0.08).sliding_to(700.0).softened(0.6)],
        News::Bumped(_) => KNOCK.into(),
        News::NothingSelected => vec![chime(392.0).softened(0.6), chime(494.0).after(0.12).softened(0.6)],
        News::TookBack | News::Restarted | News::CameBack => {
            vec![Note::new(Wave::Sine, 520.0, 0.15).sliding_to(300.0).softened(0.6)]
        }
        News::Slid(slide) => {
            let arrival = field::seconds(&slide);
            let swish = Note::new(Wave::Sine, 240.0, arrival).sliding_to(420.0).softened(0.4);
            let tune: &[f32] = match (slide.after.is_out, is_won) {
                (false, _) => return KNOCK.iter().map(|note| note.after(arrival)).chain([swish]).collect(),
                (true, false) => &[784.0, 1047.0],
                (true, true) => &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0],
            };
            let notes = (0..).zip(tune).map(|(beat, &hertz)| chime(hertz).after(arrival + 0.11 * f64::from(beat)));
            notes.chain([swish]).collect()
        }
    }
}
