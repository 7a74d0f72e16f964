package text

import "time"

// Date reads the number as Unix seconds, and gives that day in UTC: "2 January 2006".
func (n Number) Date() string { return time.Unix(int64(n), 0).UTC().Format("2 January 2006") }
