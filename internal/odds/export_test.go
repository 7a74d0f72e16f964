package odds

import "dugout/internal/rules"

func EndsOf(r *rules.Run) Ends { return endsOf(r) }

func (e Ends) Beats(other Ends) bool { return e.beats(other) }
