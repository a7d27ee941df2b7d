use std::path::Path;

use swingy::store::Store;

use super::swingy_game::Game;
use super::{Run, run_tool};

fn play(database: &Path, input: &[u8]) -> Run {
    run_tool(&["swingy", "console", "--seed", "7", "--database", database.to_str().unwrap()], input)
}

#[test]
fn the_terminal_plays_the_same_game_and_resumes_it_after_the_end_of_input() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut game) = (folder.path().join("heroes.sqlite"), Game::started(7));
    let first = play(&file, b"\xEF\xBB\xBFnew Aroha knight\r\n\r\nstart\rnorth");
    assert_eq!((first.status, first.errors.as_str()), (0, ""));
    assert!(first.out.contains(&game.enter("north")));

    let second = play(&file, b"1\nfight\nquit\nretire Aroha\n");
    assert!(second.out.contains("1. Aroha, level 1 knight, on a mission"));
    assert!(second.out.contains(&game.enter("fight")));
    let saved = Store::from_bytes(&std::fs::read(file).unwrap()).unwrap().roster().unwrap();
    assert_eq!(&saved, game.controller.roster());
}

#[test]
fn the_terminal_asks_before_a_hero_retires() {
    let folder = tempfile::tempdir().unwrap();
    let run = play(&folder.path().join("heroes.sqlite"), b"new Pip ninja\nretire Pip\nno\nretire Pip\nyes\n");
    let (kept, retired) = (run.out.find("Pip stays."), run.out.find("Pip retires"));
    assert!(kept.is_some() && kept < retired, "{}", run.out);
}

#[test]
fn binary_input_and_a_huge_line_are_answered_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let input = [&b"\xFF\xFE\0\x1B[2J\n"[..], &[b'x'; 1_000_000], b"\nnew Pip ninja\n"].concat();
    let run = play(&folder.path().join("heroes.sqlite"), &input);
    assert_eq!((run.status, run.out.matches("I do not know").count()), (0, 2));
    assert!(run.out.contains("Pip\nClass       Ninja") && !run.out.contains('\x1B'));
}

#[test]
fn a_file_that_is_not_swingys_is_named_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let [text, tiny, foreign] = ["notes.txt", "tiny.txt", "other.db"].map(|name| folder.path().join(name));
    std::fs::write(&text, "Bring the sun hats.").unwrap();
    std::fs::write(&tiny, "\n").unwrap();
    rusqlite::Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE songs (title)").unwrap();
    for (file, cause) in
        [(text, "not a SQLite database"), (tiny, "not a SQLite database"), (foreign, "another program's")]
    {
        let before = std::fs::read(&file).unwrap();
        let run = play(&file, b"new Pip ninja\n");
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(run.errors.starts_with(file.to_str().unwrap()) && run.errors.contains(cause), "{}", run.errors);
        assert_eq!(std::fs::read(file).unwrap(), before);
    }
}
