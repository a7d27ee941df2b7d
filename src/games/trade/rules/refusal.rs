//! Why the world says no. A refused command changes nothing.

use base::text::quoted;
use kit::geometry::Compass;

use super::BAG_LIMIT;
use super::words::Miss;

/// A reason, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("There is no command {}.{} Type help for the list.", quoted(&.0.typed), .0.hint())]
    UnknownCommand(Miss),
    #[error("Type it like this: {0}")]
    Usage(&'static str),
    #[error("That is too long. A line may have {0} characters.")]
    TooLong(usize),
    #[error("{} is not north, east, south or west.{}", quoted(&.0.typed), .0.hint())]
    UnknownDirection(Miss),
    #[error("There is no way {0} from here.")]
    NoExit(Compass),
    #[error("There is no {} here.{}", quoted(&.0.typed), .0.hint())]
    NotOnFloor(Miss),
    #[error("You have no {}.{}", quoted(&.0.typed), .0.hint())]
    NotHeld(Miss),
    #[error("{0} has no {name}.{hint}", name = quoted(&.1.typed), hint = .1.hint())]
    NotHeldBy(String, Miss),
    #[error("Your inventory is full: it holds {BAG_LIMIT} items. Drop something first.")]
    BagFull,
    #[error("You cannot offer to yourself or trade with yourself.")]
    Oneself,
    #[error("{} is not in the game.{}", quoted(&.0.typed), .0.hint())]
    NotInGame(Miss),
    #[error("{0} is in another room.")]
    Elsewhere(String),
    #[error("{0} is busy with another trade. Try again soon.")]
    Busy(String),
    #[error("You are in a trade. Finish it or cancel it first.")]
    InTrade,
    #[error("You are not in an open trade. Start one with r_trade PLAYER.")]
    NotTrading,
    #[error("There is no such offer or request to answer.")]
    NothingToAnswer,
    #[error("There is nothing to cancel.")]
    NothingToCancel,
    #[error("You have put up {0} already.")]
    AlreadyUp(String),
    #[error("You have not put up {}.{}", quoted(&.0.typed), .0.hint())]
    NotUp(Miss),
    #[error("Nothing has been put up yet. Use add ITEM.")]
    NothingToSwap,
    #[error("The trade has just changed. Look at it again, then confirm.")]
    TradeChanged,
    #[error("That swap would leave {0} with more than {BAG_LIMIT} items.")]
    WouldOverflow(String),
    #[error("Your quest is not complete. Type quest to see what is missing.")]
    QuestUnfinished,
    #[error("A name should be {0}.")]
    BadName(String),
    #[error("{0} is playing already. Choose another name.")]
    NameTaken(String),
    #[error("This world has its {0} players. Carry on as one of them, or start a new world.")]
    WorldFull(usize),
    #[error("{0} is not playing on this screen.")]
    NotYours(String),
    #[error("{0} is someone else's player. Choose another name.")]
    NameOwned(String),
    #[error("A world with friends does not allow that.")]
    NotAllowed,
    #[error("{0}")]
    Relayed(String),
}
