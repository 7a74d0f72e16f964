package render

import (
	"dugout/internal/chat"
	"dugout/internal/privacy"
	"dugout/internal/text"
)

func here(server chat.ServerID) text.Phrase {
	if server == "" {
		return "this direct message"
	}
	return "this server"
}

// Holdings tells someone what is held of them, and the policy.
func (w Words) Holdings(held privacy.Holdings, server chat.ServerID) chat.Message {
	m := chat.Message{Card: w.privacyPolicy(), Lines: []text.Message{w.Format("Dugout holds no id or name for you in %s.", here(server))}}
	if held.Number == 0 {
		return m
	}
	m.Lines = []text.Message{
		w.Format("In %s, Dugout holds:", here(server)),
		w.Format("• your Discord id, `%s`, and your name as last seen, **%s**. The log itself knows you only as coach %d", held.User.ID, held.User.Name, held.Number),
		w.Plural(held.Events, "• %d event of yours in the log: the time, the command and its dice", "• %d events of yours in the log: the time, the command and its dice", held.Events),
		w.Format("• words that you typed, such as labels and team names, for %d of those", held.Typed),
		w.Plural(held.Matches, "• your seat and score in %d match", "• your seat and score in %d matches", held.Matches),
		w.Format("• names of your teams: %d, and of their players: %d", held.Teams, held.Players),
		w.Format("`/audit history` with yourself as `coach` shows the events, and `/privacy forget` erases the id, the name and the words."),
	}
	return m
}

// privacyPolicy is the short form of docs/privacy.md.
func (w Words) privacyPolicy() *chat.Card {
	return &chat.Card{Title: w.Say("Privacy policy"), Lines: []text.Message{
		w.Format("**What is kept:** your Discord id and name, your rolls and results, and what you type for them. Dugout reads no messages, only its own commands and buttons."),
		w.Format("**Why:** to run Blood Bowl matches and leagues, and to let their dice be checked."),
		w.Format("**Who sees it:** those in the channel, the league's commissioners, and whoever hosts this bot. Results go to the whole server. Nothing is sent to anyone but Discord, and each server and direct message is kept apart."),
		w.Format("**For how long:** until you use `/privacy forget` or the host erases it. All of a server's data is erased 90 days after Dugout is removed from it, unless it is invited back."),
		w.Format("**Whom to ask:** whoever hosts this bot. The server's managers can tell you who that is."),
	}}
}

// Forgetting says what being forgotten would cost, which includes the seats in some matches.
func (w Words) Forgetting(seats []int, server chat.ServerID) chat.Message {
	m := chat.Message{Lines: []text.Message{
		w.Format("This erases, in %s and for good, your id, your name, your teams' and players' names and all that you typed, "+
			"with any text in your matches that names you. Your name also goes from reasons given on other matches. Other coaches' teams keep their names in the league.", here(server)),
		w.Format("Dice and scores stay under a number, so the log still verifies. Your results will no longer count as yours: if you play again, you start as a new coach."),
	}}
	for _, match := range seats {
		m.Lines = append(m.Lines, w.Format("**You will lose your seat in match %d**, which a commissioner must then end.", match))
	}
	m.Footer = w.Format("Posted summaries are edited. Other messages in Discord, files that people have saved and the host's backups are not changed.")
	return m
}

// Forgotten says what was erased, and whether the database's own copies have been scrubbed too.
func (w Words) Forgotten(erased privacy.Erasure, scrubbed bool, server chat.ServerID) chat.Message {
	lines := []text.Message{w.Plural(erased.Texts,
		"You are forgotten in %s: your id and name are gone, with the typed text of %d event. Any summaries that named you are being edited.",
		"You are forgotten in %s: your id and name are gone, with the typed text of %d events. Any summaries that named you are being edited.",
		here(server), erased.Texts)}
	if erased == (privacy.Erasure{}) {
		lines[0] = w.Format("Dugout held nothing about you in %s.", here(server))
	}
	if !scrubbed {
		lines = append(lines, w.Format("The database is busy, so its journal still has copies that no command can read. Use `/privacy forget` again later to wipe them."))
	}
	return chat.Message{Lines: lines}
}
