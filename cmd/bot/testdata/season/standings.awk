# Works out the example season's table by coach, sharing nothing with Dugout:
#
#   awk -F, -f standings.awk fixtures.csv > standings.csv

function add(coach, team, td, tdAgainst, cas, casAgainst, points) {
	if (!(coach in name)) { name[coach] = team; order[++n] = coach }
	won[coach] += points == 3; drawn[coach] += points == 1; lost[coach] += points <= 0
	tf[coach] += td; ta[coach] += tdAgainst; cf[coach] += cas; ca[coach] += casAgainst; pts[coach] += points
}
function worth(own, other) { return own > other ? 3 : own == other ? 1 : 0 }
function merit(c) { return ((pts[c] * 1000 + tf[c] - ta[c]) * 1000 + tf[c]) * 1000 + cf[c] - ca[c] }

NR == 1 || $9 ~ /friendly|abandoned|void/ { next }
{
	conceded = $9 == "home concedes"
	if (conceded) { $6 = $5 + $6 + 1; $5 = 0 } # the 2020 edition's awarded score
	add($1, $3, $5, $6, $7, $8, conceded ? -3 : worth($5, $6))
	add($2, $4, $6, $5, $8, $7, conceded ? 3 : worth($6, $5))
}
END {
	for (place = 1; place <= n; place++)
		for (i = 1; i <= n; i++) {
			c = order[i]; above = 0
			for (other in name) above += merit(other) > merit(c)
			if (above + 1 == place)
				printf "%d,%s,%s,%d,%d,%d,%d,%d,%d,%d,%d,%d\n", place, name[c], c,
					won[c] + drawn[c] + lost[c], won[c], drawn[c], lost[c], tf[c], ta[c], cf[c], ca[c], pts[c]
		}
}
