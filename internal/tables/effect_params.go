package tables

import (
	"dugout/internal/event"
	"dugout/internal/phrase"
)

// rosterSize is the most players that an effect can pick from a team.
const rosterSize = 16

// A param is one of an effect's fields, under the name that it is written with.
type param struct {
	name string
	value
}

func effectKinds() []EffectKind {
	return []EffectKind{
		EffectConditions, EffectChangeWeather, EffectContest, EffectClock, EffectInvasion, EffectBribes,
		EffectCowReferee, EffectBadKick, EffectHarm, EffectPrayer, EffectAward, EffectTreasury, EffectSPP, EffectManual,
	}
}

// params lists what the effect's kind takes, in the order that it is written.
func (e *Effect) params() []param {
	switch e.Kind {
	case EffectConditions:
		return e.conditionsParams()
	case EffectChangeWeather:
		return []param{e.scatterParam()}
	case EffectContest:
		return e.contestParams()
	case EffectClock:
		return []param{{"clock", choice(&e.Clock, ClockForward, ClockInjuryTime, ClockRiot, ClockTimeOut)}}
	case EffectInvasion:
		return []param{e.addParam()}
	case EffectBadKick:
		return []param{{"dice", notation(&e.Dice, 0, 26)}}
	case EffectHarm:
		return []param{
			{"harm", choice(&e.Harm, event.Stunned, event.KnockedOut, event.Casualty, event.BadlyHurt, event.SeriouslyInjured, event.Dead)},
			{"worsens", choice(&e.Worsens, append(AllStats(), Niggle)...)},
		}
	case EffectPrayer:
		return e.prayerParams()
	case EffectAward:
		return []param{{"cards", number(&e.Cards, 0, 20)}, {"mvps", number(&e.MVPs, 0, 10)}}
	case EffectSPP:
		return []param{{"dice", notation(&e.Dice, 0, maxSPP)}, {"rolls", number(&e.Rolls, 0, 7)}}
	case EffectTreasury:
		return []param{{"loss", choice(&e.Loss, LossRolled, LossHalf, LossAllBut)}, {"dice", notation(&e.Dice, 0, 10_000)}}
	default:
		return nil
	}
}

func (e *Effect) conditionsParams() []param {
	return []param{
		{"calm", flag(&e.Calm)},
		{"blind", flag(&e.Blind)},
		{"passing", flag(&e.Passing)},
		{"armour", number(&e.Armour, -6, 6)},
		{"injury", number(&e.Injury, -6, 6)},
		{"broken", number(&e.Broken, -6, 6)},
		{"ko", number(&e.KO, -6, 6)},
		{"reroll", number(&e.Reroll, 2, 6)},
		e.scatterParam(),
		{"heat", choice(&e.Heat, HeatTouchdown, HeatDrive, HeatD3)},
		{"kick", choice(&e.Kick, KickWind, KickTouchback)},
	}
}

func (e *Effect) contestParams() []param {
	return []param{
		{"dice", notation(&e.Dice, 0, 100)},
		e.addParam(),
		{"tie", choice(&e.Tie, TieBoth, TieNeither, TieAgain)},
		{"prize", choice(&e.Prize,
			PrizeReroll, PrizePrayer, PrizeAssist, PrizeReferee, PrizeInjure, PrizeStun, PrizeSnack, PrizeOfficious)},
		e.lastsParam(),
		e.playersParam(),
	}
}

func (e *Effect) prayerParams() []param {
	return []param{
		e.lastsParam(),
		{"pick", choice(&e.Pick, PickOwn, PickOpponent)},
		e.playersParam(),
		{"argue", number(&e.Argue, 2, 6)},
		{"scrutiny", choice(&e.Scrutiny, ScrutinyAll, ScrutinyBroken)},
	}
}

func (e *Effect) addParam() param {
	return param{"add", choices(&e.Add, AddCrowd, AddFanFactor, AddCheerleaders, AddAssistants, AddTouchdowns, AddEjection)}
}

func (e *Effect) lastsParam() param {
	return param{"lasts", choice(&e.Lasts, event.ForDrive, event.ForHalf, event.ForMatch)}
}

func (e *Effect) playersParam() param { return param{"players", notation(&e.Players, 1, rosterSize)} }
func (e *Effect) scatterParam() param { return param{"scatter", number(&e.Scatter, 0, 8)} }

// complete reports the first thing that the effect cannot do without.
func (e *Effect) complete() error {
	for _, name := range e.needs() {
		for _, p := range e.params() {
			if p.name == name && p.write() == "" {
				return phrase.New("%s= is missing", name)
			}
		}
	}
	switch {
	case e.Kind == EffectContest && e.Dice == "" && len(e.Add) == 0:
		return phrase.New("there is nothing to compare: give dice= or add=")
	case e.Tie == TieAgain && !canDiffer(e.Dice):
		return phrase.New("tie=again needs dice that can break the tie, such as dice=d6")
	case e.Loss == LossHalf && e.Dice != "":
		return phrase.New("loss=half takes no dice")
	}
	return nil
}

func (e *Effect) needs() []string {
	switch {
	case e.Kind == EffectContest && e.Prize == PrizeReroll:
		return []string{"tie", "lasts"}
	case e.Kind == EffectContest:
		return []string{"tie", "prize"}
	case e.Kind == EffectPrayer && e.Players != "":
		return []string{"lasts", "pick"}
	case e.Kind == EffectPrayer:
		return []string{"lasts"}
	case e.Loss == LossHalf, e.Kind == EffectSPP && e.Rolls > 0:
		return nil
	}
	return []string{"clock", "harm", "loss", "dice"} // wherever they are taken
}

func canDiffer(notation string) bool {
	r, err := parseRoll(notation, rowWork)
	return err == nil && len(r.totals) > 1
}
