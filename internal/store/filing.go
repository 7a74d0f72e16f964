package store

// filedOrNot is SQL for the ids of the events that meet a condition. One of the
// indexes of filed events finds most of them, and the few that are waiting to be
// filed are read through. The condition's parameters must be numbered.
func filedOrNot(index, condition string) string {
	return `SELECT id FROM events INDEXED BY ` + index + ` WHERE filed AND ` + condition + `
		UNION ALL SELECT id FROM unfiled WHERE ` + condition
}
