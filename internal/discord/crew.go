package discord

import "sync/atomic"

// maxIdle is how many goroutines a crew keeps waiting for work.
const maxIdle = 64

// A crew runs each task at once, on a goroutine that has run one before if it
// can. A new goroutine copies its stack several times on its way through a roll.
type crew struct {
	tasks chan func()
	idle  atomic.Int32
}

func newCrew() *crew { return &crew{tasks: make(chan func())} }

// start never blocks.
func (c *crew) start(task func()) {
	select {
	case c.tasks <- task:
	default:
		go c.work(task)
	}
}

func (c *crew) work(task func()) {
	for task != nil {
		task()
		if task = nil; c.idle.Add(1) <= maxIdle {
			task = <-c.tasks
		}
		c.idle.Add(-1)
	}
}

// dismiss lets the goroutines go. No task may be started after it.
func (c *crew) dismiss() { close(c.tasks) }
