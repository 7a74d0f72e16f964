package main

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// heapBudget is the memory that Go may take for itself in everyday use. The
// program's own pages and SQLite's come on top.
const heapBudget = 26 << 20

// everydayHeap is about the most that ordinary play keeps alive. What a long read
// holds beyond it may double, or the collector would run without a break and slow
// everyone's rolls.
const everydayHeap = 16 << 20

// budgetMemory has the collector work to a fixed budget, unless the host has set
// its own terms. Left alone it lets the heap double: a small one is then collected
// every hundred rolls, and one that holds a match card takes twice what it needs.
// The budget is worth a tenth of the throughput, and a fifth of the peak memory.
func budgetMemory(ctx context.Context, env func(string) (string, bool)) {
	for _, name := range []string{"GOGC", "GOMEMLIMIT"} {
		if value, _ := env(name); value != "" {
			return
		}
	}
	debug.SetGCPercent(400)
	rebudget(ctx)
}

// rebudget sets the limit, and does so again after the next collection.
func rebudget(ctx context.Context) {
	samples := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"},
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/objects:bytes"},
		{Name: "/memory/classes/heap/free:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
	}
	metrics.Read(samples)
	of := func(i int) int64 { return int64(samples[i].Value.Uint64()) }
	live, overhead := of(0), of(1)-of(2)-of(3)-of(4) // stacks, bookkeeping and gaps
	debug.SetMemoryLimit(max(heapBudget, overhead+live+max(live/6, live-everydayHeap)))
	if ctx.Err() == nil {
		runtime.AddCleanup(new([32]byte), rebudget, ctx)
	}
}
