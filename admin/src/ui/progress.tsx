export function Progress({ label, value, max }: { label: string; value: number; max: number }) {
  return (
    <div role="status">
      <progress
        aria-label={label}
        value={value}
        max={max}
        className="mb-1.5 block h-1.5 w-full overflow-hidden rounded-full bg-hover [&::-moz-progress-bar]:bg-primary [&::-webkit-progress-bar]:bg-hover [&::-webkit-progress-value]:bg-primary"
      />
      <p className="text-muted">{label}</p>
    </div>
  );
}
