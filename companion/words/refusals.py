"""Why something was refused, and what to do next. No sentence names the piece."""

from companion.base.language import N_

REFUSALS = {
    "unknown_move": N_("That is not a move of this game."),
    "unknown_piece": N_("That piece is not part of this game. Put it back."),
    "wrong_phase": N_("Not just now. Put it back, and see what comes first."),
    "game_over": N_("This game is over. Start a new one, or undo the last move."),
    "nothing_to_undo": N_("There is nothing to take back yet."),
    # The Duel
    "already_planted": N_("That tree is planted already. Take another one."),
    "set_full": N_("You have planted all your trees of that kind. This one is the other player’s."),
    "not_in_forest": N_("That basket has left the forest. Put it back, and turn a tree."),
    "picture_visible": N_("That tree’s picture faces you already. Turn one that shows its back."),
    "not_yours_to_give": N_("The wolf does not take that one. Put it back, and touch your basket."),
    "not_your_turn": N_("It is the other player’s turn."),
    # The Crossing
    "card_used": N_("That card has been played already. Put it in the box."),
    "no_such_space": N_("The Movement board has no such space in this game. Pick another one."),
    "space_taken": N_("A card lies on that space already. Pick a free one."),
    "out_of_order": N_("Cards are turned up from the left. Put this one back for now."),
    "not_on_board": N_("That card is not one of those that lie face down. Put it back."),
    "card_needed": N_("Woodlight cannot see that card. Touch it to the stump."),
    "not_a_choice": N_("Pirouette cannot go that way. Pick another."),
    # The table
    "no_game": N_("No game is running. Touch a tree or a card to start one."),
    "paused": N_("The game is waiting for your teacher."),
    "blind_turn": N_("These five cards are touched to the stump. To lay them instead, press Undo."),
    "stale": N_("Someone else moved first. Have another look, and try again."),
    "asleep": N_("The table is dozing. Press Go to wake it."),
    "not_a_piece": N_("That is not a piece of these games. Take it away."),
    "crowded": N_("There is more than one piece on the reader. Try them one at a time."),
    "nothing_to_choose": N_("There is nothing to choose just now."),
    "nothing_to_confirm": N_("Go has nothing to do just now. Play a piece."),
    "choose_first": N_("Pirouette is waiting for your choice. Put the card back, and press Go."),
    "not_open": N_("Put the card back, and press Go before you turn the cards up."),
    "lifted_early": N_("It is not that card’s turn yet. Put it back on its space."),
    "card_moved": N_("A card stays where it was laid. Put it back on its space."),
    "two_spaces": N_("That card lies across two spaces. Slide it onto one."),
    "lay_on_rail": N_("Five cards go on the Movement board first. Lay this one on a free space."),
    "sticker_taken": N_("That sticker belongs to another piece already. Take the next one."),
    "no_forest": N_("Woodlight does not know your forest yet. A grown-up can show it on the page."),
}
