package commands_test

import (
	"testing"
	"time"

	"dugout/internal/chat"
)

func BenchmarkRollInAMatch(b *testing.B) {
	s := newSession(b, nil)
	send := func(command string, args chat.Args) {
		s.now = s.now.Add(time.Second)
		req := chat.Request{
			ID: chat.InteractionAt(s.now), Server: "league", Channel: "pitch", User: chat.User{ID: "Ann", Name: "Ann"},
			Action: chat.Action{Command: command, Args: args},
		}
		s.bot.Serve(b.Context(), req, func(reply chat.Reply) error {
			if reply.Private {
				b.Fatalf("/%s was refused: %v", command, reply.Lines)
			}
			return nil
		})
	}
	send("match start", nil)
	send("kickoff", nil)
	send("match turn", nil)
	b.ReportAllocs()
	for b.Loop() {
		send("roll", chat.Args{"dice": "3+"})
	}
}
