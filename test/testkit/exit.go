package testkit

// AtExit has Main run a job after the last test, to end something that the package's tests share.
func AtExit(job func()) { onExit(job) }
