package store

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	lib "modernc.org/sqlite/lib"
)

// ErrDamaged is wrapped by the error for a file that is corrupt, or is no database.
var ErrDamaged = errors.New("the file is damaged")

// code is SQLite's primary result code for err, or 0.
func code(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff // the rest is the extended code
	}
	return 0
}

// isStorageFault reports whether err is trouble with the file or its disk, as
// opposed to a fault in one statement.
func isStorageFault(err error) bool {
	return isDamage(err) || isDiskFault(err) || code(err) == lib.SQLITE_NOMEM
}

func isDamage(err error) bool {
	return code(err) == lib.SQLITE_CORRUPT || code(err) == lib.SQLITE_NOTADB
}

func isDiskFault(err error) bool {
	switch code(err) {
	case lib.SQLITE_FULL, lib.SQLITE_IOERR, lib.SQLITE_READONLY, lib.SQLITE_CANTOPEN:
		return true
	}
	return false
}

// lacksSharedMemory reports whether there was no room for the -shm file, which
// every connection needs unless it has the database to itself.
func lacksSharedMemory(err error) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	return ok && fault.Code() == lib.SQLITE_IOERR_SHMSIZE
}

// diagnose puts SQLite's errors in a host's terms.
func diagnose(err error) error {
	switch {
	case isDamage(err):
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	case isDiskFault(err):
		return fmt.Errorf("%w: check that the disk has room, and that this user may write to the file and its folder", err)
	}
	return err
}
