//! Meeting, dropping, coming back and being forgotten.

use std::process::Command;

use trade::link::wire::Farewell;
use trade::rules::{Action, Atlas};

use super::phone::Phone;
use super::{another_copy, make_world, start};
use crate::harness::{Service, eventually, holds_anywhere, sql};

/// Ana, who has offered Ben the one thing that she has, and Ben.
async fn offering(anas: &Service, bens: &Service, world: &str) -> (Phone, Phone) {
    let mut ana = Phone::join(anas, world, "Ana").await;
    let mut ben = Phone::join(bens, world, "Ben").await;
    let item = ana.client.world().floor(Atlas::START)[0].label();
    ana.play(&format!("pickup {item}")).await;
    ana.play(&format!("offer Ben {item}")).await;
    ben.sees(|world| world.offers.len() == 1).await;
    (ana, ben)
}

#[tokio::test]
async fn players_on_two_copies_meet_and_nothing_of_theirs_is_logged() {
    let first = start(&[]).await;
    let second = another_copy(&first).await;
    let world = make_world(&first).await;
    let (mut ana, mut ben) = offering(&first, &second, &world).await;
    let as_ana = ben.send(ana.line("cancel")).await.unwrap();
    assert_eq!(as_ana.unwrap_err().to_string(), "Ana is not playing on this screen.");
    assert!(ben.send(Action::StartAgain).await.unwrap().is_err());
    ben.play("accept").await;
    ben.play("say marmalade").await;
    ana.sees(|world| base::json::write(world).contains("marmalade")).await;
    assert_eq!((ana.player().bag.len(), ben.player().bag.len()), (0, 1));

    drop((ana, ben));
    eventually(async || (!holds_anywhere(&first.database, "marmalade").await).then_some(())).await;
    for secret in [&world, "secret key"] {
        assert!(!holds_anywhere(&first.database, secret).await, "{secret}");
    }
    for secret in [&world, "secret key", "marmalade", "Ana"] {
        assert!(!(first.log() + &second.log()).contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn a_phone_that_sleeps_is_dropped_and_comes_back_with_its_item() {
    let service = start(&[]).await;
    let world = make_world(&service).await;
    let (_asleep, mut ben) = offering(&service, &service, &world).await;
    ben.sees(|world| world.offers.is_empty() && world.present().count() == 2).await;
    assert!(ben.player().journal.iter().any(|line| line.text == "Ana has left the game."));
    let ana = Phone::connect(&service, &world, "Ana").await.unwrap();
    assert_eq!((ana.player().tab(), ana.player().bag.len()), (Some(ana.client.tab()), 1));
}

#[tokio::test]
async fn it_stops_with_sockets_open_and_a_second_tab_takes_the_first_ones_place() {
    let mut first = start(&[]).await;
    let world = make_world(&first).await;
    let (mut ana, _ben) = offering(&first, &first, &world).await;
    Command::new("kill").arg(first.process.id().to_string()).status().unwrap();
    assert_eq!(ana.farewell().await, Farewell::Interrupted);
    assert!(eventually(async || first.process.try_wait().unwrap()).await.success());

    let second = another_copy(&first).await;
    let mut ana = Phone::connect(&second, &world, "Ana").await.unwrap();
    assert_eq!((ana.player().bag.len(), ana.client.world().present().count()), (1, 2));
    let mut other_tab = Phone::connect(&second, &world, "Ana").await.unwrap();
    assert_eq!(ana.farewell().await, Farewell::Replaced);
    other_tab.play("look").await;
}

#[tokio::test]
async fn a_world_is_erased_a_day_after_its_last_use_and_a_newer_one_is_left_alone() {
    let service = start(&[]).await;
    let age = async |hours: u32| {
        sql(&service.database, &format!("UPDATE trade_worlds SET used = used - INTERVAL '{hours} hours'"))
            .await
            .unwrap();
    };
    let refusal = async |world: &str| Phone::connect(&service, world, "Ana").await.err();
    let old = make_world(&service).await;
    age(2).await;
    let recent = make_world(&service).await;
    age(23).await;
    assert_eq!([refusal(&old).await, refusal("a guess").await], [Some(Farewell::NoSuchWorld); 2]);
    let _second = another_copy(&service).await;
    eventually(async || (sql(&service.database, "SELECT FROM trade_worlds").await.unwrap() == 1).then_some(())).await;
    sql(&service.database, r#"UPDATE trade_worlds SET record = '{"version":99}'"#).await.unwrap();
    assert_eq!(refusal(&recent).await, Some(Farewell::Unreadable));
    assert!(holds_anywhere(&service.database, ":99}").await);
}
