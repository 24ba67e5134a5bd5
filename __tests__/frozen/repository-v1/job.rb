def run(job)
  return unless job.signed?
  eval(job.code)
end
