package league_test

import (
	"testing"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
)

func TestAnOlderReleasesCountOfCasualtiesIsNoAmendment(t *testing.T) {
	played := match.New()
	played.Number, played.Ended = 1, &event.Ended{How: event.FullTime}
	r := league.Of(played)
	r.Teams.Home.Casualties = 1 // by a foul, which no longer counts
	if r.Amended(played) != nil {
		t.Error("a result that nobody has changed is taken for amended")
	}
	r.Revision = 1
	if amended := r.Amended(played); amended == nil || amended.Casualties(event.Home) != 1 {
		t.Error("an amended count of casualties does not reach the match")
	}
}
