package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// clockTick is the unit of the times in /proc, on every Linux.
const clockTick = 10 * time.Millisecond

var controlPlanePrograms = []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"}

// process is a running program.
type process struct {
	name        string
	pid, parent int
	started     time.Time
	cpu         time.Duration
	// private is the resident memory that the program does not share with other copies of it.
	resident, private float64
}

// tenantPrograms tells them by their bare names: the management cluster's own run by absolute paths.
func tenantPrograms() []process {
	return slices.DeleteFunc(processes(), func(p process) bool { return !slices.Contains(controlPlanePrograms, p.name) })
}

// The programs that share the machine with the fleet's operator.
const (
	managementAPIServer = "the management API server"
	bothEtcds           = "both etcds"
	allStandIns         = "the stand-ins"
)

// othersCPU is the time that each of those has used so far.
func othersCPU() map[string]time.Duration {
	used := map[string]time.Duration{}
	children := map[string]string{"kube-apiserver": managementAPIServer, "etcd": bothEtcds}
	for _, p := range processes() {
		if part, is := children[filepath.Base(p.name)]; is && p.parent == os.Getpid() {
			used[part] += p.cpu
		} else if p.pid == os.Getpid() {
			used[allStandIns] = p.cpu
		}
	}
	return used
}

func processes() []process {
	read := func(file ...string) string {
		content, _ := os.ReadFile(filepath.Join(file...)) // The process may have ended.
		return string(content)
	}
	number := func(text string, field int) float64 {
		var value float64
		if fields := strings.Fields(text); field < len(fields) {
			value, _ = strconv.ParseFloat(fields[field], 64)
		}
		return value
	}
	boot := time.Now().Add(-time.Duration(number(read("/proc/uptime"), 0) * float64(time.Second)))
	dirs, _ := filepath.Glob("/proc/[0-9]*")
	var found []process
	for _, dir := range dirs {
		name, _, _ := strings.Cut(read(dir, "cmdline"), "\x00")
		// The fields are those of proc_pid_stat(5) and proc_pid_statm(5).
		stat, statm, page := read(dir, "stat"), read(dir, "statm"), float64(os.Getpagesize())
		found = append(found, process{
			name: name, pid: int(number(stat, 0)), parent: int(number(stat, 3)),
			started:  boot.Add(time.Duration(number(stat, 21)) * clockTick),
			cpu:      time.Duration(number(stat, 13)+number(stat, 14)) * clockTick,
			resident: number(statm, 1) * page, private: (number(statm, 1) - number(statm, 2)) * page,
		})
	}
	return found
}
