//go:build unix && !linux

package main

func (binary) rollsNothingOnABadDisk(h *host) {
	h.t.Skip("only Linux can limit the files of a process that is running")
}

func (binary) backsUpWithNoRoom(h *host) { h.t.Skip("it needs Linux's /proc") }
