package store

import (
	"errors"

	"modernc.org/sqlite"
	lib "modernc.org/sqlite/lib"
)

// isStorageFault reports whether err is trouble with the file or its disk, as
// opposed to a fault in one statement.
func isStorageFault(err error) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return false
	}
	switch fault.Code() & 0xff { // the rest is the extended code
	case lib.SQLITE_FULL, lib.SQLITE_IOERR, lib.SQLITE_READONLY, lib.SQLITE_CORRUPT, lib.SQLITE_NOMEM, lib.SQLITE_CANTOPEN:
		return true
	}
	return false
}
