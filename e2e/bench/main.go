// Command bench measures Hearth against its targets. docs/performance.md explains each row.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"hearth.dev/hearth/e2e/internal/node"
	"hearth.dev/hearth/internal/sandbox"
)

var (
	standInRows = []string{"fleet", "hang"}
	// nodeRows need a real kubelet, and so root.
	nodeRows = []string{"create", "repair", "crowd", "likeness", "claim", "move", "backup"}
	allRows  = slices.Concat(nodeRows, standInRows)
)

// bench is one run.
type bench struct {
	report
	rows                       sets.Set[string]
	tenants, samples, replicas int
	// released is the operator of the latest release, and program the one to run now if it is not this source's.
	released, program string
	chart, image      string
	json, profiles    string
	operatorFlags     []string
	programs          sandbox.Programs
}

func main() {
	b := &bench{rows: sets.New(allRows...)}
	flag.Func("rows", "what to measure, out of "+strings.Join(allRows, ",")+" (default all)", b.selectRows)
	flag.IntVar(&b.tenants, "tenants", 1000, "size of the fleet, from 10 to 1000; a tenth of it hangs")
	flag.IntVar(&b.samples, "samples", 10, "real tenants that are created one by one, and then at once")
	flag.IntVar(&b.replicas, "replicas", 1, "replicas of each real tenant")
	flag.StringVar(&b.released, "released", "", "the operator of the latest release, to compare the fleet with")
	flag.StringVar(&b.chart, "chart", "", "the chart that make dist packaged")
	flag.StringVar(&b.image, "image", "", "the repository that make dist tagged the image with")
	flag.StringVar(&b.json, "json", "dist/bench.json", "where the figures go")
	flag.StringVar(&b.profiles, "profiles", "", "a directory for CPU and heap profiles of the fleet's operator")
	flag.Func("operator-flag", "a further flag for the operator, as --name=value; may be repeated",
		func(value string) error {
			b.operatorFlags = append(b.operatorFlags, value)
			return nil
		})
	flag.Parse()
	if flag.NArg() > 0 || b.tenants < 10 || b.tenants > 1000 || b.samples < 1 || b.replicas < 1 {
		flag.Usage()
		os.Exit(2)
	}
	// The stand-ins share the machine with what is measured, and have more memory to spare than CPU.
	debug.SetGCPercent(400)

	if err := b.run(); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) selectRows(list string) error {
	b.rows = sets.New[string]()
	for row := range strings.SplitSeq(strings.ToLower(list), ",") {
		if row = strings.TrimSpace(row); !slices.Contains(allRows, row) {
			return fmt.Errorf("there is no row %q", row)
		}
		b.rows.Insert(row)
	}
	// These rows are ratios to others.
	if b.rows.Has("likeness") {
		b.rows.Insert("crowd")
	}
	if b.rows.Has("crowd") {
		b.rows.Insert("create")
	}
	return nil
}

// run goes on after a row has failed, and reports what it has.
func (b *bench) run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if b.programs, err = sandbox.FindPrograms(ctx); err != nil {
		return err
	}
	b.describeMachine(b.programs.Version)
	errs := []error{b.save(b.json)}
	if b.rows.HasAny(nodeRows...) {
		// A node lasts as long as its process, so a copy of this program runs it and hands back the file.
		if node.Isolate(func() int { os.Exit(b.runIsolated(ctx)); return 0 }) != 0 {
			errs = append(errs, errors.New("the rows on a real node have failed"))
		}
		errs = append(errs, b.load(b.json))
	}
	if b.rows.Has("hang") {
		errs = append(errs, b.onStandIns(ctx, b.hang))
	}
	if b.rows.Has("fleet") {
		errs = append(errs, b.fleet(ctx))
	}
	return errors.Join(append(errs, b.print(os.Stdout), b.save(b.json))...)
}

func (b *bench) runIsolated(ctx context.Context) (exitCode int) {
	var standIns footprint
	var err error
	if b.rows.Has("likeness") {
		err = b.onStandIns(ctx, func(ctx context.Context, s *standInSite) (err error) {
			standIns, err = s.footprintOf(ctx, b.samples)
			return err
		})
	}
	if err := errors.Join(err, b.onNode(ctx, standIns), b.save(b.json)); err != nil {
		log.Print(err)
		return 1
	}
	return 0
}
