package rules

// A climate is what the weather does to a player's tests. Its numbers are modifiers.
type climate struct {
	pass, longPass   int
	catch, pickup    int
	rush, laterRush  int
	rushes, movement int
	shortPasses      bool
	noPasses         bool // nor thrown team-mates
	noRushes         bool
	boneHead         bool // everyone has it
}

// climate knows weather by its row's id, so a league's own table has these effects where it keeps the names.
func (p *Play) climate() climate {
	switch p.Match.Weather.Row {
	case "very-sunny", "cold-winds":
		return climate{pass: -1}
	case "blinding-rays":
		return climate{pass: -1, shortPasses: true}
	case "pouring-rain", "monsoon", "jungle-showers":
		return climate{catch: -1, pickup: -1}
	case "torrential-rain":
		return climate{catch: -1, pickup: -1, shortPasses: true, movement: -1}
	case "wet-night":
		return climate{pickup: -1}
	case "morning-dew":
		return climate{rush: -1, pickup: -1}
	case "blizzard", "enchanted-mist":
		return climate{rush: -1, shortPasses: true}
	case "praise-the-sun-gods", "heat-wave":
		return climate{rush: -1}
	case "ice-storm":
		return climate{rush: -1, movement: -1}
	case "bitter-cold", "bubbling-up-from-below":
		return climate{movement: -1}
	case "gloomy":
		return climate{longPass: -1, laterRush: -1}
	case "misty-morning":
		return climate{shortPasses: true}
	case "melting-astrogranite":
		return climate{rushes: -1}
	case "tropical-monsoon", "fog":
		return climate{rushes: -1, shortPasses: true}
	case "gale-force-winds":
		return climate{noPasses: true}
	case "sandstorm":
		return climate{noPasses: true, noRushes: true}
	case "lava-bombs":
		return climate{boneHead: true}
	}
	return climate{}
}
